# Filled by the Unity stage.

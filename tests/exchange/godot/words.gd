# Prints the layer and mask that Godot gives each node of the scenes named by --scene=.
# With --ready, the root's _ready runs first.
extends SceneTree


func print_words(scene: String, top: Node, node: Node) -> void:
	if node.get("collision_mask") != null:
		var layer = node.get("collision_layer")
		print("=", to_json(["%s:%s" % [scene, top.get_path_to(node)],
				str(layer if layer != null else 0), str(node.collision_mask)]))
	for child in node.get_children():
		print_words(scene, top, child)


func _initialize() -> void:
	ResourceLoader.set_abort_on_missing_resources(false)
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--scene="):
			var scene: String = argument.trim_prefix("--scene=")
			var top: Node = load(scene).instance()
			if "--ready" in OS.get_cmdline_args():
				top.notification(Node.NOTIFICATION_READY)
			print_words(scene, top, top)
			top.free()
	quit()

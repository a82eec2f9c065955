# The manual's example of the generated constants.
extends KinematicBody2D

const Layers = preload("res://collision_layers.gd")

func _ready() -> void:
	Layers.apply(self, Layers.LAYER_PLAYER)
	$FloorCheck.collision_mask = Layers.QUERY_FLOORCHECK

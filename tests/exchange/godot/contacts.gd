# Overlaps a copy of each node of all.tscn with a copy of each, and prints which ones notice the
# other. With --apply, the generated script gives the copies their words.
extends SceneTree

const Layers = preload("res://collision_layers.gd")

var pairs: Array = []
var frames: int = 0


func place(original: Node, spot: Vector2) -> Node:
	var copy: Node = original.duplicate()
	var is_cast: bool = copy is RayCast2D or copy is RayCast
	if "--apply" in OS.get_cmdline_args():
		var constants: Dictionary = load("res://collision_layers.gd").get_script_constant_map()
		copy.collision_mask = constants["QUERY_SIGHT"] if is_cast else 0
		if not is_cast:
			copy.collision_layer = 0
			Layers.apply(copy, constants["LAYER_" + original.name.to_upper()])
	var shape: Node
	if copy is Node2D:
		copy.position = spot
		shape = CollisionShape2D.new()
		shape.shape = CircleShape2D.new()
	else:
		copy.translation = Vector3(spot.x, spot.y, 0)
		shape = CollisionShape.new()
		shape.shape = SphereShape.new()
	shape.shape.radius = 10
	copy.add_child(shape)
	if is_cast:
		copy.enabled = true
		copy.cast_to = Vector2(30, 0) if copy is Node2D else Vector3(30, 0, 0)
	if copy is RigidBody2D or copy is RigidBody:
		copy.gravity_scale = 0
		copy.contact_monitor = true
		copy.contacts_reported = 4
	root.add_child(copy)
	return copy


func notices(node: Node) -> bool:
	if node.has_method("is_colliding"):
		return node.is_colliding()
	if node.has_method("get_overlapping_areas"):
		return node.get_overlapping_bodies() + node.get_overlapping_areas() != []
	if node.has_method("move_and_collide"):
		var step = Vector2(5, 0) if node is Node2D else Vector3(5, 0, 0)
		return node.move_and_collide(step, false, true, true) != null
	return node.has_method("get_colliding_bodies") and node.get_colliding_bodies() != []


func _initialize() -> void:
	var all: Node = load("res://all.tscn").instance()
	for a in all.get_children():
		for b in all.get_children():
			var spot := Vector2(a.get_index(), b.get_index()) * 100
			var gap := Vector2(21 if a.has_method("move_and_collide") else 18, 0)
			place(b, spot + gap)
			pairs.append({names = [a.name, b.name], node = place(a, spot), has_noticed = false})
	all.free()


func _iteration(_delta: float) -> bool:
	frames += 1
	for pair in pairs:
		pair.has_noticed = pair.has_noticed or (frames > 1 and notices(pair.node))
		if frames == 5 and pair.has_noticed:
			print("=", to_json(pair.names))
	if frames == 5:
		quit()
	return false

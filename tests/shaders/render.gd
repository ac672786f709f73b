# Draws N.png through N.shader to N.out.png, for N from 0 up.
extends SceneTree


func _init() -> void:
	var viewports: Array = []
	var file: File = File.new()
	while file.open("res://%d.shader" % viewports.size(), File.READ) == OK:
		viewports.append(add_viewport(file.get_as_text(), "%d.png" % viewports.size()))
		file.close()
	for _frame in range(3):
		yield(VisualServer, "frame_post_draw")
	for i in range(viewports.size()):
		viewports[i].get_texture().get_data().save_png("res://%d.out.png" % i)
	quit()


func add_viewport(code: String, picture: String) -> Viewport:
	var image: Image = Image.new()
	image.load(picture)
	var sprite: Sprite = Sprite.new()
	sprite.texture = ImageTexture.new()
	sprite.texture.create_from_image(image, 0)
	sprite.centered = false
	sprite.material = ShaderMaterial.new()
	sprite.material.shader = Shader.new()
	sprite.material.shader.code = code

	var viewport: Viewport = Viewport.new()
	viewport.size = image.get_size()
	viewport.usage = Viewport.USAGE_2D
	viewport.hdr = false
	viewport.transparent_bg = true  # or colours get 10 bits
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	viewport.add_child(sprite)
	root.add_child(viewport)
	return viewport

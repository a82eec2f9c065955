-- As answers.c. The first object leaves out each field that is 0; the second has numbers in all.
local game = require("game")

local FIELDS = { "shape", "layer", "group", "sensor", "fluid", "instance", "owner" }

local function answer(line)
    local n, a, b = {}, {}, {}
    for word in line:gmatch("%d+") do
        n[#n + 1] = tonumber(word)
    end
    for i, field in ipairs(FIELDS) do
        a[field], b[field] = n[i] ~= 0 and n[i] or nil, n[i + 7]
    end
    a.sensor, a.fluid = a.sensor and true, a.fluid and true
    local shape, layer, group, toggled, options, set = n[1], n[2], n[3], n[15], n[16], n[17]
    local flags = game.ignore_flags()
    flags[toggled] = not flags[toggled]
    local event, swapped = game.layer_event(layer, b.layer)
    local names = { game.layer_name(layer), game.group_name(group), game.shape_name(shape),
                    game.set_name(set), game.event_name(event) }
    assert(game.layer_pairs[layer][b.layer] == game.layer_pair(layer, b.layer))
    return table.concat({
        game.object_outcome(a, b, flags, options), game.object_response(a, b, flags, options),
        game.object_outcome(a, b), game.layer_pair(layer, b.layer),
        game.layer_response(layer, b.layer), event, swapped and 1 or 0,
        game.in_set(set, layer) and 1 or 0, game.group_team(group),
        game.shape_pair(shape, n[6], b.shape, b.instance), table.concat(names, ","),
        game.find_layer(names[1]:upper()) or -1, game.find_shape(names[3]) or -1,
    }, " ")
end

print(table.concat({ game.FINGERPRINT, game.NUM_LAYERS, game.NUM_SETS, game.NUM_GROUPS,
                     game.NUM_SHAPES, game.DEFAULT_OPTIONS }, " "))
for line in io.lines() do
    print(answer(line))
end

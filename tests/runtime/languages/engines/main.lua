-- love . SCENE: as scenes.mjs. The generated files are in a folder, as most games keep them.
local game = require("rules.game")
local game_love = require("rules.game_love")
local physics = love.physics

local FIELDS = { "shape", "layer", "group", "sensor", "fluid", "instance", "owner" }

local function object_at(numbers, first)
    local object = {}
    for i, field in ipairs(FIELDS) do
        object[field] = numbers[first + i]
    end
    return object
end

local function add(world, adapter, object, x, y, kind)
    local body = physics.newBody(world, x, y, kind or "dynamic")
    local fixture = physics.newFixture(body, physics.newRectangleShape(2, 2))
    if adapter then
        adapter:set_object(fixture, object)
    else
        fixture:setFilterData(game_love.object_filter(object))
    end
    return fixture
end

local function run(world, steps)
    for _ = 1, steps do
        collectgarbage("step")
        world:update(1 / 60)
    end
end

local function digit(value)
    return value and "1" or "0"
end

local function all_pairs(has_adapter)
    local world, touched, meetings = physics.newWorld(0, 0), {}, {}
    world:setCallbacks(function(a, b) touched[a], touched[b] = true, true end)
    local adapter = has_adapter and game_love.install(world)
    local n
    for line in io.lines() do
        n = {}
        for word in line:gmatch("%d+") do
            n[#n + 1] = tonumber(word)
        end
        local x, y = 10 * (#meetings % 50), 10 * math.floor(#meetings / 50)
        local a = add(world, adapter, object_at(n, 0), x, y)
        a:getBody():setLinearVelocity(1, 0)
        meetings[#meetings + 1] = { a = a, b = add(world, adapter, object_at(n, 7), x + 1.95, y) }
    end
    local toggled, options, query = n[15], n[16], n[17]
    if adapter then
        adapter:set_options(options)
        adapter:set_ignore(toggled, toggled ~= 0 and not adapter:get_ignore(toggled))
    end
    run(world, 2)
    for _, meeting in ipairs(meetings) do
        local a, b = meeting.a, meeting.b
        local results = { digit(touched[b]), digit(b:getBody():getLinearVelocity() > 0.01) }
        if adapter then
            results[3] = digit(adapter:query_accepts(query, a))
            results[4] = digit(adapter:stops(adapter:get_object(a), b))
        end
        print(table.concat(results, " "))
    end
end

local function trapdoor()
    local Layer, Group = game.Layer, game.Group
    local function become(object)
        return function(adapter, door) adapter:set_object(door, object) end
    end
    for _, change in ipairs({
        { "nothing", become({ layer = Layer.door, group = Group.house }) },
        { "layer", become({ layer = Layer.open }) },
        { "fluid", become({ layer = Layer.water }) },
        { "team", become({ layer = Layer.door, group = Group.red }) },
        { "owner", become({ layer = Layer.door, owner = 7 }) },
        { "option", function(adapter) adapter:set_options(game.Options.ghosts) end },
        { "flag", function(adapter) adapter:set_ignore(Group.house, true) end },
    }) do
        local world = physics.newWorld(0, 10)
        local adapter = game_love.install(world)
        local shut = { layer = Layer.door, group = Group.house }
        local owned = { layer = Layer.crate, group = Group.red, owner = 7 }
        local door = add(world, adapter, shut, 0, 2, "static")
        local crate = add(world, adapter, owned, 0, 0):getBody()
        run(world, 300)
        local before = not crate:isAwake() and crate:getY() < 0.5 and "sleeps" or "is restless"
        change[2](adapter, door)
        run(world, 120)
        print(("%s: %s, %s"):format(change[1], before, crate:getY() > 4 and "falls" or "stays"))
    end
end

local function reopen()
    local Layer = game.Layer
    for _, layer in ipairs({ Layer.door, Layer.open }) do
        local world, touched = physics.newWorld(0, 0), false
        local adapter = game_love.install(world)
        adapter:set_callbacks(function() touched = true end)
        adapter:set_options(layer == Layer.door and game.Options.ghosts or 0)
        local door = add(world, adapter, { layer = layer }, 0, 1.9, "static")
        local crate = add(world, adapter, { layer = Layer.crate }, 0, 0):getBody()
        run(world, 300)
        local before = not crate:isAwake() and not touched and "sleeps" or "is restless"
        if layer == Layer.door then
            adapter:set_options(0)
        else
            adapter:set_object(door, { layer = Layer.door })
        end
        run(world, 3)
        print(("%s, %s"):format(before, touched and "touches" or "is missed"))
    end
end

local function mistakes()
    local world = physics.newWorld(0, 0)
    local adapter = game_love.install(world)
    local door = add(world, adapter, { layer = game.Layer.door }, 0, 0)
    local function attempt(...)
        local is_fine, message = pcall(...)
        print(is_fine and "accepted" or message)
    end
    for _, object in ipairs({
        { layer = "coin" }, { layer = game.NUM_LAYERS }, { layer = 0.5 }, { group = -1 },
        { shape = 99 }, { team = game.Group.red },
    }) do
        attempt(adapter.set_object, adapter, door, object)
        attempt(game_love.object_filter, object)
    end
    attempt(game_love.layer_filter, game.Layer.Misspelt)
    print(game.layer_name(adapter:get_object(door).layer))
    attempt(adapter.set_object, adapter, door, { health = 3 })
end

function love.run()
    physics.setMeter(1)
    if arg[2] == "trapdoor" then
        trapdoor()
    elseif arg[2] == "mistakes" then
        mistakes()
    elseif arg[2] == "reopen" then
        reopen()
    else
        all_pairs(arg[2] == "adapter")
    end
    return function() return 0 end
end

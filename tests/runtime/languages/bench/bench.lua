-- Prints the least time of each form of a layer pair and of a bare load, in nanoseconds.
local game = require("game")

local COUNT, REPEATS = 4096, jit and 200 or 20
local layer_pair, layer_pairs, ids, cells = game.layer_pair, game.layer_pairs, {}, {}
for i = 1, COUNT + 1 do
    ids[i] = math.random(0, game.NUM_LAYERS - 1)
end
for i = 0, game.NUM_LAYERS * 64 - 1 do
    cells[i] = layer_pair(math.floor(i / 64), i % 64)
end

local loops = {
    function()
        local sum = 0
        for i = 1, COUNT do sum = sum + layer_pair(ids[i], ids[i + 1]) end
        return sum
    end,
    function()
        local sum = 0
        for i = 1, COUNT do sum = sum + layer_pairs[ids[i]][ids[i + 1]] end
        return sum
    end,
    function()
        local sum = 0
        for i = 1, COUNT do sum = sum + cells[ids[i] * 64 + ids[i + 1]] end
        return sum
    end,
}

local wanted, least = loops[3](), { math.huge, math.huge, math.huge }
for _ = 1, 20 do
    for which, loop in ipairs(loops) do
        local start = os.clock()
        for _ = 1, REPEATS do
            assert(loop() == wanted)
        end
        least[which] = math.min(least[which], (os.clock() - start) * 1e9 / COUNT / REPEATS)
    end
end
print("layer_pair", least[1], least[3])
print("layer_pairs", least[2], least[3])

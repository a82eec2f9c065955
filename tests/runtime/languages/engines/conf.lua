-- LOVE with physics alone, so that it needs no display.
function love.conf(settings)
    for module in pairs(settings.modules) do
        settings.modules[module] = module == "physics"
    end
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end

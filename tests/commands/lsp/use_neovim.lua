-- Edits parts/rules.layers with Neovim's own client and commands, and writes down what it sees.
local seen = {}
local client

local function wait_for(what, holds)
    assert(vim.wait(60000, holds, 10), "gave up waiting for " .. what)
end

local function lines()
    return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
end

local function go_to(pattern)
    assert(vim.fn.search(pattern, "cw") > 0, "no " .. pattern)
end

local function ask(method)
    local parameters = vim.lsp.util.make_position_params(0, client.offset_encoding)
    local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, 60000))
    return answer.result
end

local function type_a_slip_and_take_its_fix()
    vim.cmd('normal! Golayer gem "💎"; ignore gem with hera')
    wait_for("a diagnostic", function() return #vim.diagnostic.get(0) > 0 end)
    local diagnostic = vim.diagnostic.get(0)[1]
    seen.marked = vim.fn.getline(diagnostic.lnum + 1):sub(diagnostic.col + 1, diagnostic.end_col)
    vim.ui.select = function(items, _, choose) choose(items[1]) end
    vim.lsp.buf.code_action()
    wait_for("the fix", function() return #vim.diagnostic.get(0) == 0 end)
end

local function look_around()
    go_to("\\<coin with")
    seen.hover = ask("hover").contents.value
    go_to("with \\zshero")
    seen.completion = vim.tbl_map(function(item) return item.label end, ask("completion"))
    seen.outline = vim.tbl_map(function(item) return item.name end, ask("documentSymbol"))
    vim.lsp.buf.references()
    wait_for("references", function() return #vim.fn.getqflist() > 0 end)
    seen.references = #vim.fn.getqflist()
    vim.cmd("cclose")
end

local function format_rename_and_jump()
    local format = vim.lsp.buf.format or vim.lsp.buf.formatting_sync -- before Neovim 0.8
    format({ timeout_ms = 60000 }, 60000)
    go_to("with \\zshero")
    vim.lsp.buf.rename("champion")
    wait_for("the rename", function() return lines():find("champion") ~= nil end)
    go_to("champion")
    -- Neovim holds back the edit of the other file for a moment.
    wait_for("both edits", function() return ask("definition") ~= nil end)
    vim.lsp.buf.definition()
    wait_for("the jump", function() return vim.fn.expand("%:t") == "game.layers" end)
    seen.definition = vim.fn.expand("<cword>")
    vim.cmd("wall")
end

local has_worked, failure = pcall(function()
    vim.cmd("edit parts/rules.layers")
    wait_for("the server", function()
        client = select(2, next((vim.lsp.get_clients or vim.lsp.buf_get_clients)()))
        return client ~= nil and client.initialized == true
    end)
    type_a_slip_and_take_its_fix()
    look_around()
    format_rename_and_jump()
end)
seen.failure = not has_worked and failure or nil
vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
vim.cmd("qall!")

-- The manual's lines for Neovim.
local start, client = vim.lsp.start or vim.lsp.start_client, nil
vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
    pattern = "*.layers",
    callback = function()
        vim.bo.filetype = "layers"
        client = client or start({ cmd = { "layerc", "lsp" }, root_dir = vim.fn.getcwd() })
        vim.lsp.buf_attach_client(0, client)
    end,
})

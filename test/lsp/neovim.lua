-- Uses the server from Neovim, set up by the lines in docs/guide/editors.md. scripts/check-editors.mjs runs it in a small project.
local PATIENCE_MS = 120000

local function same(actual, expected)
  assert(vim.deep_equal(actual, expected), ('expected %s, got %s'):format(vim.inspect(expected), vim.inspect(actual)))
end

local function await(what, test)
  assert(vim.wait(PATIENCE_MS, test, 20), 'waited in vain for ' .. what)
end

local function open(file)
  vim.cmd.edit(file)
  await('the server', function()
    return #vim.lsp.get_clients({ bufnr = 0, name = 'shapeflow' }) == 1
  end)
end

--- Puts the cursor on the start of the text in that line.
local function moveTo(line, text)
  vim.api.nvim_win_set_cursor(0, { line, vim.fn.getline(line):find(text, 1, true) - 1 })
end

local function ask(method)
  local client = vim.lsp.get_clients({ bufnr = 0, name = 'shapeflow' })[1]
  local answer = client:request_sync(method, vim.lsp.util.make_position_params(0, client.offset_encoding), PATIENCE_MS, 0)
  return assert(answer.result, vim.inspect(answer.err))
end

local function completionsAtEnd(line, text)
  vim.fn.setline(line, text .. ' ')
  vim.api.nvim_win_set_cursor(0, { line, #text })
  return vim.tbl_map(function(item)
    return item.textEdit.newText
  end, ask('textDocument/completion').items)
end

local function check()
  vim.o.hidden = true
  -- A request sends the waiting edits of its own buffer only, and no person asks within the usual delay.
  vim.lsp.config('shapeflow', { flags = { debounce_text_changes = 0 } })
  open('clean.R')
  same(vim.bo.fileformat, 'dos')

  await('a finding', function()
    return #vim.diagnostic.get(0) == 1
  end)
  same(vim.diagnostic.get(0)[1].code, 'undefined-column')
  moveTo(4, 'wge')
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
  await('the quick fix', function()
    return vim.fn.getline(4) == 'print("😀"); people[, "wage"]' and #vim.diagnostic.get(0) == 0
  end)

  await('a hint', function()
    return #vim.lsp.inlay_hint.get({ bufnr = 0 }) == 1
  end)
  same(vim.lsp.inlay_hint.get({ bufnr = 0 })[1].inlay_hint.label, '+lønn')

  same(completionsAtEnd(6, 'people |> filter(wage > mean('), { 'id', 'wage', '`home town`', 'lønn' })
  vim.fn.setline(6, '')

  open('report.qmd')
  moveTo(3, 'lønn')
  assert(ask('textDocument/hover').contents.value:find('people.csv: wage', 1, true))
  vim.lsp.buf.rename('yearly pay')
  await('the rename', function()
    return vim.fn.getline(3) == 'mean(d$`yearly pay`)'
  end)
  moveTo(3, 'yearly')
  vim.lsp.buf.definition()
  await('the definition', function()
    return vim.fn.expand('%:t') == 'clean.R'
  end)
  same(vim.fn.getline('.'), '  mutate(`yearly pay` = wage * 12)')

  vim.fn.writefile({ 'id,salary', '1,2' }, 'people.csv')
  await('a finding on the changed data', function()
    return #vim.diagnostic.get(0) > 0
  end)
end

vim.schedule(function()
  local passed, failure = xpcall(check, debug.traceback)
  if not passed then
    io.stderr:write(failure .. '\n')
  end
  vim.cmd(passed and 'qall!' or 'cquit!')
end)

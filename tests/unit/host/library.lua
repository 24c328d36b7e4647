-- Calls the replaced library functions with seeded arguments, and prints what they give.
-- library.c runs it in the sandbox and in Lua itself, with SEED set, and compares.
-- luacheck: read globals SEED

local state = SEED

local function draw(count)
  state = state * 6364136223846793005 + 1442695040888963407
  return (state >> 33) % count + 1
end

local function pick(...)
  return (select(draw(select("#", ...)), ...))
end

local function text_of(pieces, most)
  local text = ""
  for _ = 2, draw(most + 1) do
    text = text .. pieces[draw(#pieces)]
  end
  return text
end

local function show(...)
  local line = ""
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    local plain = type(value) ~= "table" and type(value) ~= "function" and type(value) ~= "thread"
    line = line .. (plain and ("%q"):format(value) or type(value)) .. " "
  end
  print(line)
end

-- The wording of errors differs between releases of Lua; that there is one does not.
local function settle(ok, ...)
  if ok then
    return ...
  end
  return "error"
end

local function try(f, ...)
  return settle(pcall(f, ...))
end

local LETTERS = { "a", "a", "a", "b", "b", "A", "1", " ", "(", ")", "-", "]", "^", "\0", "\xE9" }
local PIECES = {
  "a", "a", "b", ".", ".", "*", "*", "+", "-", "?", "(", ")", "()", "(a*)", "(.)", "(.-)", "^", "$",
  "%a", "%A", "%d", "%s", "%S", "%w", "%p", "%l", "%u", "%x", "%c", "%g", "%z", "%(", "%%", "%",
  "[ab]", "[^a]", "[a-z]", "[%d-]", "[]]", "[^]a]", "[", "]", "%b()", "%baa", "%b", "%f[%w]",
  "%f[^a]", "%f", "%1", "%2", "%0", "\0", " ",
}

local function all_matches(...)
  local found = ""
  for first, second in string.gmatch(...) do
    found = found .. first .. "," .. tostring(second) .. ";"
  end
  return found
end

local function replacer(first, second)
  return first ~= "a" and (second or #tostring(first))
end

for _ = 1, 200 do
  local subject, pattern = text_of(LETTERS, 10), text_of(PIECES, 4)
  local start = pick(nil, nil, 1, 0, 3, -2, -20, 11, math.mininteger, math.maxinteger)
  local template = text_of({ "x", "x", "%0", "%1", "%1", "%2", "%%", "%" }, 2)
  local replacement = pick(template, template, replacer, { a = "A", b = false, A = {} }, 7)
  show(subject, pattern, start, try(string.find, subject, pattern, start, pick(nil, nil, true)))
  show(try(string.match, subject, pattern, start))
  show(try(all_matches, subject, pattern, start))
  show(template, try(string.gsub, subject, pattern, replacement, pick(nil, nil, 0, 1, 2)))
end

local function position()
  return pick(-1, 0, 1, 1, 2, 3, 4, 6, 7, nil)
end

for _ = 1, 150 do
  local items = {}
  for i = 1, draw(7) - 1 do
    items[i] = pick(1, 2.5, 3, "x", 10 * i, 10 * i)
  end
  local list = pick(items, setmetatable({}, {
    __index = items,
    __newindex = items,
    __len = function() return #items end,
  }))
  local calls = {
    function() return table.insert(list, "new") end,
    function() return table.insert(list, position(), "new") end,
    function() return table.remove(list, position()) end,
    function() return table.move(list, position(), position(), position(), pick(nil, list)) end,
    function() return table.concat(list, pick(nil, ", ", 0), position(), position()) end,
    function() return table.unpack(list, position(), position()) end,
    function() return table.concat({ table.sort(list) }), table.unpack(list) end,
  }
  local which = draw(#calls)
  show(which, try(calls[which]))
  if which < #calls then -- a sort that fails leaves any order
    show(table.unpack(items, -1, 14))
  end
end

show(try(table.move, {}, 1, math.maxinteger, 2), try(table.move, {}, -1, math.maxinteger, 1))
show(try(table.unpack, {}, 1, 1e8), try(table.unpack, {}, math.maxinteger, math.maxinteger))
show(try(table.insert, {}), try(table.insert, {}, 1, 2, 3), try(table.insert, nil, 1))
show(("ab"):rep(3, "-"), ("ab"):rep(0), ("ab"):rep(-1), (""):rep(3, "x"), try(string.rep, "x"))
show(("%5s|%-5s|%d|%.2f|%%|%s|%q|%x"):format("a", true, 3, 0.5, nil, "\n", 255))
show(("%s %.2s"):format(1.0, setmetatable({}, { __tostring = function() return "shown" end })))
show(try(string.format, "%"), try(string.format, "%s"), try(string.format, "%y", 1))
show("10" + 1, "3" * "4", -"2", try(function() return "x" + 1 end), math.max(1, 2.5), math.min(3))
show(tonumber("0x10"), tonumber("z", 36), tostring(nil), tostring(1e100), try(tostring))
show(string.unpack("<i2z", string.pack("<i2z", -2, "ab")))
for at, code in utf8.codes("aя€") do
  show(at, code, utf8.len("aя€", at), utf8.offset("aя€", 2), utf8.char(code))
end

local pieces, taken = { "return ", 4, "2, x", "", "ignored" }, 0
show(load(function() taken = taken + 1 return pieces[taken] end, "=pieces", "t", { x = 5 })())
show(load("return +", "=named"))
show(load(function() error("no text", 0) end))
show(try(load("return x", "c", "t", nil)), try(load, {}), (load(function() return {} end)))

local guarded = setmetatable({}, { __metatable = "mine" })
show(getmetatable(guarded), try(setmetatable, guarded, {}), getmetatable(1), try(setmetatable, {}))
show(rawget(rawset(guarded, 1, 2), 1), try(rawset, guarded, nil, 1), try(rawget, guarded))
for key, value in pairs(setmetatable({}, { __pairs = function() return ipairs({ "a" }) end })) do
  show(key, value)
end

local co
co = coroutine.create(function(...)
  show(coroutine.status(co), (coroutine.resume(co)), try(coroutine.close, co), ...)
  show(coroutine.wrap(function() return coroutine.status(co), (coroutine.resume(co)) end)())
  show(xpcall(function()
    show(pcall(coroutine.yield, 1, nil))
    error("after yield", 0)
  end, string.upper))
  local _ <close> = setmetatable({}, { __close = function() error("in close", 0) end })
  coroutine.yield()
end)
show(coroutine.resume(co, "a", nil))
show(coroutine.resume(co, "b"))
show(coroutine.close(co))
show(coroutine.status(co), coroutine.close(co), coroutine.resume(co))
local failing = coroutine.wrap(function()
  local _ <close> = setmetatable({}, { __close = function(_, why) show("closing", why) end })
  error({})
end)
show(pcall(failing))
show(try(failing), try(coroutine.resume, 1), try(coroutine.wrap), try(coroutine.yield))

return { fire = print }

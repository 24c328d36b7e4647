std = "lua54"
read_globals = { "sea" }
max_line_length = 100
-- Declarations only: their parameters have no body to use them in.
files["scripting/types"] = { globals = { "sea" }, unused_args = false }

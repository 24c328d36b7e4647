std = "lua54"
read_globals = { "sea" }
max_line_length = 100
-- Declarations only: nothing uses their parameters or their classes' tables.
files["scripting/types"] = { globals = { "sea" }, unused_args = false, ignore = { "241" } }

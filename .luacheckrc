std = "lua54"
max_line_length = 120
read_globals = { tafl = { other_fields = true, fields = { vars = { read_only = false, other_fields = true } } } }
exclude_files = { "target" }

-- Declarations have no bodies, and their signatures cannot be wrapped.
files["scripts/types"] = { globals = { "tafl" }, unused_args = false, max_comment_line_length = false }

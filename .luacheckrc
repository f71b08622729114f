std = "lua54"
max_line_length = 120
read_globals = { tafl = { other_fields = true, fields = { vars = { read_only = false, other_fields = true } } } }
-- The fixtures are kept as they were released.
exclude_files = { "target", "tests/fixtures", "tests/clients/node_modules" }

-- Declarations have no bodies, nothing reads their tables (241), and their signatures cannot be wrapped.
files["scripts/types"] = {
  globals = { "tafl" },
  unused_args = false,
  ignore = { "241" },
  max_comment_line_length = false,
}

-- luacheck: read globals hook
return {
  targets = hook("targets", { "left", "right" }),
  refuse = hook("refuse"),
  preview = hook("preview"),
  run = hook("aim"),
}

-- luacheck: read globals hook
return hook("bot", tafl.data.core.actions.go)

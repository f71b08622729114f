//! Compiles stock Lua with `tafl.h`, through the hook that `lua.h` has for such a header.
#![allow(unsafe_code)]

use std::env;

fn main() {
    for header in ["tafl.h", "portable.h", "quick.h", "direct.h", "debugging.h"] {
        println!("cargo::rerun-if-changed={header}");
    }
    let folder = env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    let quoted = folder.replace('\\', "/").replace('\'', r"'\''");
    let flags = format!("{} '-I{quoted}' '-DLUA_USER_H=<tafl.h>'", env::var("CFLAGS").unwrap_or_default());
    // lua-src takes no flags of its own, but its compiler reads them from here.
    // SAFETY: this process has one thread.
    unsafe {
        env::set_var("CFLAGS", flags);
        env::set_var("CC_SHELL_ESCAPED_FLAGS", "1");
    }
    let lua = lua_src::Build::new().debug(false).build(lua_src::Lua54);
    println!("cargo::rustc-link-search=native={}", lua.lib_dir().display());
    // Whole, since a linker may meet this archive before mlua, which needs it.
    println!("cargo::rustc-link-lib=static:+whole-archive={}", lua.libs()[0]);
}

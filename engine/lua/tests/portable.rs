//! What Lua would otherwise take from the machine.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int};

use tafl_lua as _;

#[expect(clippy::disallowed_methods, reason = "this Lua is not the sandbox")]
fn holds(expression: &str) {
    assert!(mlua::Lua::new().load(expression).eval::<bool>().unwrap(), "{expression}");
}

/// The expected powers were worked out with exact decimal arithmetic, and then rounded.
#[test]
fn powers_are_correctly_rounded() {
    for claim in [
        // glibc rounds the first three the other way.
        "5.04 ^ -0.3 == 0x1.3b2ac37904697p-1",
        "5.1 ^ -2.6 == 0x1.d9fcf6e482feep-7",
        "2.39 ^ -0.2 == 0x1.ae1ee89676901p-1",
        "1.1 ^ 7.0 == 0x1.f2df1fb5a7ed7p+0",
        "10 ^ 22 == 1e22 and 2 ^ -1074 == 0x1p-1074 and (-8) ^ 3 == -512 and 0 ^ 0 == 1 and 0 ^ -1 == math.huge",
    ] {
        holds(claim);
    }
}

#[test]
fn a_nan_has_no_sign() {
    holds("tostring(0 / 0) == 'nan' and -(0 / 0) .. '' == 'nan' and ('%f'):format(0 / 0) == 'nan'");
}

#[test]
#[ignore = "needs LC_ALL=tr_TR.UTF-8, which .ci/run provides"]
fn the_locale_changes_nothing() {
    unsafe extern "C" {
        fn setlocale(category: c_int, locale: *const c_char) -> *const c_char;
        fn toupper(letter: c_int) -> c_int;
    }
    const GLIBC_LC_ALL: c_int = 6;
    // SAFETY: this test runs alone, and the text ends with a zero.
    let is_turkish =
        unsafe { !setlocale(GLIBC_LC_ALL, c"".as_ptr()).is_null() && toupper('i' as c_int) != 'I' as c_int };
    assert!(is_turkish, "the locale is not in force");
    holds("('fire'):upper() == 'FIRE' and ('FIRE'):lower() == 'fire'");
    holds("'B' < 'a' and 'z' < 'é'");
    holds("tostring(1.5) == '1.5' and ('%.1f %g'):format(2.5, 0.25) == '2.5 0.25' and 1.0 .. '' == '1.0'");
    holds("tonumber('1.5') == 3 / 2 and tonumber('1,5') == nil and '0x.8' + 0 == 0.5");
}

//! Links Lua 5.4 for mlua, and gives it the arithmetic that `portable.h` asks for.
#![allow(unsafe_code)]

pub mod debugging;
pub mod direct;

use std::cell::Cell;
use std::ffi::{CStr, c_char};

/// Whose `^` and NaN Lua uses.
#[derive(Clone, Copy, PartialEq)]
pub enum Arithmetic {
    /// The same bits on every machine.
    Portable,
    Platform,
}

thread_local! {
    static ARITHMETIC: Cell<Arithmetic> = const { Cell::new(Arithmetic::Portable) };
}

/// For all Lua on this thread.
#[inline]
pub fn use_arithmetic(arithmetic: Arithmetic) {
    ARITHMETIC.set(arithmetic);
}

/// Correctly rounded, so there is only one answer.
#[unsafe(no_mangle)]
extern "C" fn tafl_power(base: f64, exponent: f64) -> f64 {
    match ARITHMETIC.get() {
        Arithmetic::Portable => pxfm::f_pow(base, exponent),
        Arithmetic::Platform => base.powf(exponent),
    }
}

/// Processors disagree about the sign of a NaN.
#[unsafe(no_mangle)]
extern "C" fn tafl_printable(number: f64) -> f64 {
    if number.is_nan() && ARITHMETIC.get() == Arithmetic::Portable { number.abs() } else { number }
}

/// `strtod` for one decimal number between spaces, in no locale.
///
/// # Safety
/// `text` ends with a zero, and `end` can be written.
#[unsafe(no_mangle)]
unsafe extern "C" fn tafl_read_number(text: *const c_char, end: *mut *const c_char) -> f64 {
    let is_space = |byte: &&u8| byte.is_ascii_whitespace() || **byte == 0x0b;
    // SAFETY: see above.
    let bytes = unsafe { CStr::from_ptr(text) }.to_bytes();
    let start = bytes.iter().take_while(is_space).count();
    let stop = start + bytes[start..].iter().take_while(|byte| !is_space(byte)).count();
    let number = str::from_utf8(&bytes[start..stop]).ok().and_then(|digits| digits.parse().ok());
    // SAFETY: `stop` lies within the text.
    unsafe { end.write(if number.is_some() { text.add(stop) } else { text }) };
    number.unwrap_or(0.0)
}

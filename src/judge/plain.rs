//! Reads a chunk of nothing but plain numbers and white space, with vector instructions.
//! Anything else is left to the lenient reader, so the two never disagree.

use fearless_simd::{Level, dispatch, i16x8, prelude::*, u8x16, u8x64, u16x8, u32x4};

use super::chunks::MARGIN;
use crate::position::MOST_STONES;

/// Sixteen zeros and sixteen ones. The window that starts at n keeps the last n bytes of a vector.
const KEEP_LAST: [[u8; 16]; 2] = [[0; 16], [0xff; 16]];

/// Fills the start of `numbers`, and returns how many there are and how many line breaks.
pub(super) fn read(with_margins: &[u8], numbers: &mut Vec<u64>) -> Option<(usize, usize)> {
    numbers.resize(numbers.len().max(with_margins.len() / 2), 0);
    dispatch!(Level::new(), simd => read_with(simd, with_margins, numbers))
}

#[inline(always)]
fn read_with<S: Simd>(simd: S, bytes: &[u8], numbers: &mut [u64]) -> Option<(usize, usize)> {
    let end = bytes.len() - MARGIN;
    let (mut count, mut line_breaks) = (0, 0);
    // Whether the last block ended in a digit, in a 0 that starts a number, or in a CR.
    let (mut digit_before, mut zero_before, mut return_before) = (0, 0, 0);
    for start in (MARGIN..=end).step_by(64) {
        let block = u8x64::from_slice(simd, &bytes[start..start + 64]);
        let inside = if end - start < 64 { (1 << (end - start)) - 1 } else { u64::MAX };
        let digits = (block - b'0').simd_le(9).to_bitmask() & inside;
        let (feeds, returns) = (equal(block, b'\n') & inside, equal(block, b'\r') & inside);
        let blanks = (block.simd_eq(b' ') | block.simd_eq(b'\t')).to_bitmask();
        let after_digit = digits << 1 | digit_before;
        let first_zeros = equal(block, b'0') & digits & !after_digit;
        let has_leading_zero = (first_zeros << 1 | zero_before) & digits != 0;
        if has_leading_zero || !(digits | feeds | returns | blanks) & inside != 0 {
            return None;
        }
        line_breaks += (returns | feeds & !(returns << 1 | return_before)).count_ones() as usize;
        (digit_before, zero_before, return_before) =
            (digits >> 63, first_zeros >> 63, returns >> 63);

        let around: &[u8; 96] = bytes[start - 32..].first_chunk()?;
        let slots: &mut [u64; 32] = numbers[count..].first_chunk_mut()?;
        let mut ends = after_digit & !digits;
        count += ends.count_ones() as usize;
        for slot in slots {
            if ends == 0 {
                break;
            }
            let at = ends.trailing_zeros() as usize;
            let (low, length) = digits_at_end(simd, &around[at + 16..at + 32]);
            *slot =
                if length < 16 { low } else { with_high_digits(simd, &around[at..at + 16], low)? };
            ends &= ends - 1;
        }
    }
    Some((count, line_breaks))
}

#[inline(always)]
fn equal<S: Simd>(block: u8x64<S>, byte: u8) -> u64 {
    block.simd_eq(byte).to_bitmask()
}

#[inline(always)]
fn with_high_digits<S: Simd>(simd: S, before: &[u8], low: u64) -> Option<u64> {
    let (high, _) = digits_at_end(simd, before);
    let number = high.checked_mul(10u64.pow(16))?.checked_add(low)?;
    (number <= MOST_STONES).then_some(number)
}

/// The number that sixteen bytes end with, and its length. Digits merge in twos, fours and eights.
#[inline(always)]
fn digits_at_end<S: Simd>(simd: S, sixteen: &[u8]) -> (u64, usize) {
    let digits = u8x16::from_slice(simd, sixteen) - b'0';
    let length = (digits.simd_le(9).to_bitmask() as u16).leading_ones() as usize;
    let kept = digits & u8x16::from_slice(simd, &KEEP_LAST.as_flattened()[length..length + 16]);
    let twos = (kept.bitcast::<u16x8<S>>() * (10 << 8 | 1)) >> 8;
    let fours = simd.pairwise_dot_product_i16x8(twos.bitcast(), weights(simd, 100));
    let fours = simd.saturating_narrow_i32x4(fours, fours);
    let eights: u32x4<S> = simd.pairwise_dot_product_i16x8(fours, weights(simd, 10_000)).bitcast();
    (u64::from(eights[0]) * 100_000_000 + u64::from(eights[1]), length)
}

#[inline(always)]
fn weights<S: Simd>(simd: S, high: i16) -> i16x8<S> {
    [high, 1, high, 1, high, 1, high, 1].simd_into(simd)
}

//! Reads a chunk of nothing but plain numbers and white space, with vector instructions.
//! Anything else is left to the lenient reader, so the two never disagree.
//!
//! One pass finds where the numbers end. A second converts them, four at a time.

use fearless_simd::{Level, dispatch, i16x16, i16x32, prelude::*, u8x16, u8x64, u16x32, u64x4};

use super::chunks::MARGIN;
use crate::core::parts::MOST_STONES;

/// The window of sixteen that starts at n keeps the last n bytes of a vector.
const KEEP_LAST: [[u8; 16]; 2] = [[0; 16], [0xff; 16]];

#[derive(Default)]
pub(super) struct Parser {
    /// Where each number ends, after one entry for the start of the chunk.
    ends: Vec<u32>,
}

impl Parser {
    /// Fills the start of `numbers`, and returns how many there are and how many line breaks.
    pub fn read(&mut self, with_margins: &[u8], numbers: &mut Vec<u64>) -> Option<(usize, usize)> {
        let room = numbers.len().max(with_margins.len() / 2);
        numbers.resize(room, 0);
        self.ends.resize(room, MARGIN as u32);
        u32::try_from(with_margins.len()).ok()?;
        dispatch!(Level::new(), simd => {
            let (count, line_breaks) = find_ends(simd, with_margins, &mut self.ends[1..])?;
            convert(simd, with_margins, &mut self.ends, count, numbers)?;
            Some((count, line_breaks))
        })
    }
}

#[inline(always)]
fn find_ends<S: Simd>(simd: S, bytes: &[u8], ends: &mut [u32]) -> Option<(usize, usize)> {
    let end = bytes.len() - MARGIN;
    let (mut count, mut line_breaks) = (0, 0);
    // Whether the last block ended in a digit, in a 0 that starts a number, or in a CR.
    let (mut digit_before, mut zero_before, mut return_before) = (0, 0, 0);
    for start in (MARGIN..end + 1).step_by(64) {
        let block = u8x64::from_slice(simd, &bytes[start..start + 64]);
        let inside = if end - start < 64 { (1 << (end - start)) - 1 } else { u64::MAX };
        let digits = (block - b'0').simd_le(9).to_bitmask() & inside;
        let after_digit = digits << 1 | digit_before;
        let first_zeros = equal(block, b'0') & digits & !after_digit;
        if (first_zeros << 1 | zero_before) & digits != 0 {
            return None;
        }
        let others = !(digits | equal(block, b' ')) & inside;
        let returns = if others == 0 { 0 } else { equal(block, b'\r') & inside };
        if others != 0 {
            let feeds = equal(block, b'\n') & inside;
            if others & !(feeds | returns | equal(block, b'\t')) != 0 {
                return None;
            }
            line_breaks +=
                (returns | feeds & !(returns << 1 | return_before)).count_ones() as usize;
        }
        (digit_before, zero_before, return_before) =
            (digits >> 63, first_zeros >> 63, returns >> 63);

        // Writing eight at a time, some in vain, avoids a branch that could not be predicted.
        let mut bits = after_digit & !digits;
        let slots: &mut [u32; 32] = ends[count..].first_chunk_mut()?;
        count += bits.count_ones() as usize;
        for eight in slots.as_chunks_mut::<8>().0 {
            for slot in eight {
                *slot = start as u32 + bits.trailing_zeros();
                bits &= bits.wrapping_sub(1);
            }
            if bits == 0 {
                break;
            }
        }
    }
    Some((count, line_breaks))
}

#[inline(always)]
fn equal<S: Simd>(block: u8x64<S>, byte: u8) -> u64 {
    block.simd_eq(byte).to_bitmask()
}

#[inline(always)]
fn convert<S: Simd>(
    simd: S,
    bytes: &[u8],
    ends: &mut [u32],
    count: usize,
    numbers: &mut [u64],
) -> Option<()> {
    let last = ends[count];
    ends[count..count + 4].fill(last);
    let (hundreds, myriads) = (weights::<32>(100), weights::<16>(10_000));
    let (hundreds, myriads) = (i16x32::simd_from(simd, hundreds), i16x16::simd_from(simd, myriads));
    let mut before = ends[0];
    for (four, slots) in
        ends[1..count + 4].as_chunks::<4>().0.iter().zip(numbers.as_chunks_mut::<4>().0)
    {
        let first = tail(simd, bytes, before, four[0]).combine(tail(simd, bytes, four[0], four[1]));
        let second =
            tail(simd, bytes, four[1], four[2]).combine(tail(simd, bytes, four[2], four[3]));
        before = four[3];
        // White space saturates to 0. Digits then merge in twos, fours and eights.
        let digits = first.combine(second).saturating_sub(b'0');
        let twos = (digits.bitcast::<u16x32<S>>() * (10 << 8 | 1)) >> 8;
        let (first, second) = simd.pairwise_dot_product_i16x32(twos.bitcast(), hundreds).split();
        let fours = simd.saturating_narrow_i32x8(first, second);
        let eights: u64x4<S> = simd.pairwise_dot_product_i16x16(fours, myriads).bitcast();
        for (slot, halves) in slots.iter_mut().zip(eights.to_array()) {
            *slot = (halves & 0xffff_ffff) * 100_000_000 + (halves >> 32);
        }
    }
    let gaps = ends[..count].iter().zip(&ends[1..]).map(|(before, end)| end - before);
    if gaps.fold(0, u32::max) > 16 {
        add_high_digits(bytes, &ends[..=count], numbers)?;
    }
    Some(())
}

/// The sixteen bytes before `end`, without any that come before `from`.
#[inline(always)]
fn tail<S: Simd>(simd: S, bytes: &[u8], from: u32, end: u32) -> u8x16<S> {
    let (kept, end) = ((end - from).min(16) as usize, end as usize);
    u8x16::from_slice(simd, &bytes[end - 16..end])
        & u8x16::from_slice(simd, &KEEP_LAST.as_flattened()[kept..kept + 16])
}

#[inline(always)]
fn weights<const LANES: usize>(high: i16) -> [i16; LANES] {
    std::array::from_fn(|lane| if lane % 2 == 0 { high } else { 1 })
}

/// Completes numbers of more than sixteen digits. `None` if one is past the limit.
fn add_high_digits(bytes: &[u8], ends: &[u32], numbers: &mut [u64]) -> Option<()> {
    for (pair, number) in ends.windows(2).zip(numbers) {
        let high = bytes.get(pair[0] as usize..pair[1] as usize - 16).unwrap_or_default();
        let high = high
            .iter()
            .fold(0, |high, byte| (10 * high + u64::from(byte.saturating_sub(b'0'))).min(999));
        *number = Some(*number + high * 10u64.pow(16)).filter(|&number| number <= MOST_STONES)?;
    }
    Some(())
}

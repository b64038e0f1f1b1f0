//! Contest input at sizes that cross the reader's chunks, against verdicts worked out here.

use std::io::{self, Read};

use fastrand::Rng;
use grundy_lab::{Error, Judge};

fn judge(format: &str, input: impl Read) -> Result<Vec<&'static str>, Error> {
    Judge::new(format, input)?.collect()
}

/// Hands over a few bytes at a time, as a pipe may.
struct Dribble<'a>(&'a [u8], Rng);

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1.usize(1..40));
        self.0.read(&mut buffer[..length])
    }
}

/// Each pile comes twice, far apart, so the second player wins unless one is changed.
/// A single misread digit would turn such a verdict.
fn mirrored_case(rng: &mut Rng, spoilt: bool) -> Vec<u64> {
    let pairs = [1, 3, 4000][rng.usize(..3)];
    let mut size = |_| {
        let digits = rng.u32(1..=18);
        rng.u64(1..=10u64.pow(digits))
    };
    let half: Vec<u64> = (0..2 * pairs).map(&mut size).collect();
    [&half[..], &half[..], if spoilt { &[1, 2] } else { &[] }].concat()
}

#[test]
fn large_inputs_give_the_same_verdicts_however_they_are_written() {
    let styles =
        [(" ", "\n"), ("\t", " \r\n"), (" ", " "), (", ", "\n\n"), ("　", "\r"), ("\n", "\n")];
    let formats = [
        ("hdu-5795", "First player wins.", "Second player wins."),
        ("luogu-p2148", "YES", "NO"),
        ("spoj-pebbmov", "first player", "second player"),
        ("poj-1740", "1", "0"),
    ];
    let mut rng = Rng::with_seed(5795);
    for (format, first, second) in formats {
        for (gap, line_end) in styles {
            let spoilt: Vec<bool> = (0..12).map(|_| rng.bool()).collect();
            let mut text = if ["hdu-5795", "luogu-p2148"].contains(&format) {
                format!("12{line_end}")
            } else {
                String::new()
            };
            for &spoilt in &spoilt {
                let sizes: Vec<String> =
                    mirrored_case(&mut rng, spoilt).iter().map(u64::to_string).collect();
                text += &format!("{}{line_end}{}{line_end}", sizes.len(), sizes.join(gap));
            }
            let expected: Vec<&str> =
                spoilt.iter().map(|&won| if won { first } else { second }).collect();
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(judge(format, text.as_bytes()).unwrap(), expected, "{format} {gap:?}");
            assert_eq!(judge(format, Dribble(text.as_bytes(), rng.fork())).unwrap(), expected);
            assert_eq!(judge(format, Dribble(&utf16, rng.fork())).unwrap(), expected);
        }
    }
}

#[test]
fn plain_numbers_of_every_length_equal_their_lenient_spelling() {
    let mut rng = Rng::with_seed(1982);
    let sizes: Vec<u64> = (0..40_000).map(|index| rng.u64(..=10u64.pow(index % 19))).collect();
    let spelt = |sign: &str| sizes.iter().map(|size| format!("{sign}{size} ")).collect::<String>();
    let text = format!("80000\n{}\n{}\n", spelt(""), spelt("+"));
    assert_eq!(judge("spoj-pebbmov", text.as_bytes()).unwrap(), ["second player"]);
}

#[test]
fn an_error_deep_in_a_large_input_has_its_exact_place() {
    for line_end in ["\n", "\r\n", "\r"] {
        let case = format!("20000{line_end}{}{line_end}", "123456 ".repeat(20_000));
        let input =
            format!("9{line_end}{}20002{line_end}{}0 1", case.repeat(3), "123456 ".repeat(20_000));
        let dribbled = judge("luogu-p2148", Dribble(input.as_bytes(), Rng::with_seed(1)));
        for error in [judge("luogu-p2148", input.as_bytes()).unwrap_err(), dribbled.unwrap_err()] {
            assert!(
                error.to_string().starts_with("case 4, line 9, column 140001: pile 20001 is empty"),
                "{error}"
            );
        }
    }
}

#[test]
fn the_largest_grids_and_numbers_cross_chunks() {
    let corner = |face| {
        format!(
            "1000 1000\r\n{}{}{face}\r\n",
            format!("{}\r\n", "H".repeat(1000)).repeat(999),
            "H".repeat(999)
        )
    };
    let input = format!("2\r\n{}{}", corner('T'), corner('H'));
    assert_eq!(judge("luogu-p2594", input.as_bytes()).unwrap(), ["-_-", "=_="]);

    let long = "7".repeat(300_000);
    let input = format!("2 {long} 00{long}\n2 {long}1 {long}2");
    assert_eq!(judge("spoj-pebbmov", input.as_bytes()).unwrap(), ["second player", "first player"]);
}

#[test]
fn an_endless_word_is_refused() {
    for byte in [b'7', b'0', 0, b'H', 0xff] {
        assert!(judge("hdu-5795", b"1\n1\n".chain(io::repeat(byte))).is_err());
    }
}

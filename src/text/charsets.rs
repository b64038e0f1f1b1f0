//! GBK and UTF-16, from a library. A browser has one built in, which spares the page 200 kB of tables.
//! What is not text becomes U+FFFD.

use std::io::{self, Read};

#[cfg(not(target_family = "wasm"))]
pub(super) fn decode(label: &str, bytes: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).expect("a standard label");
    encoding.decode_without_bom_handling(bytes).0.into()
}

#[cfg(target_family = "wasm")]
pub(super) fn decode(label: &str, bytes: &[u8]) -> String {
    let decoder = web_sys::TextDecoder::new_with_label(label);
    let text = decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes));
    text.unwrap_or_else(|_| char::REPLACEMENT_CHARACTER.into())
}

#[cfg(not(target_family = "wasm"))]
pub(crate) type AsUtf8<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;

/// Without a label, the bytes pass through.
#[cfg(not(target_family = "wasm"))]
pub(super) fn as_utf8<R: Read>(label: Option<&str>, source: R) -> io::Result<AsUtf8<R>> {
    let encoding = label.and_then(|label| encoding_rs::Encoding::for_label(label.as_bytes()));
    let mut builder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    Ok(builder.encoding(encoding).bom_sniffing(false).build(source))
}

#[cfg(target_family = "wasm")]
pub(crate) type AsUtf8<R> = io::Chain<io::Cursor<String>, R>;

/// A page holds its input whole, so there is no need to stream.
#[cfg(target_family = "wasm")]
pub(super) fn as_utf8<R: Read>(label: Option<&str>, mut source: R) -> io::Result<AsUtf8<R>> {
    let mut text = String::new();
    if let Some(label) = label {
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes)?;
        text = decode(label, &bytes);
    }
    Ok(io::Cursor::new(text).chain(source))
}

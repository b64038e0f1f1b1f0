//! Elapsed time. `Instant` panics in wasm, which has the host's `performance` instead.

#[derive(Clone, Copy)]
pub(crate) struct Clock(
    #[cfg(target_family = "wasm")] f64,
    #[cfg(not(target_family = "wasm"))] std::time::Instant,
);

#[cfg(not(target_family = "wasm"))]
impl Clock {
    pub fn start() -> Self {
        Clock(std::time::Instant::now())
    }

    pub fn milliseconds(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }
}

#[cfg(target_family = "wasm")]
impl Clock {
    pub fn start() -> Self {
        use wasm_bindgen::prelude::wasm_bindgen;

        // Found on the global object rather than the window, so that Node works too.
        #[wasm_bindgen]
        extern "C" {
            #[wasm_bindgen(thread_local_v2, js_name = performance)]
            static PERFORMANCE: web_sys::Performance;
        }
        Clock(PERFORMANCE.with(web_sys::Performance::now))
    }

    pub fn milliseconds(&self) -> f64 {
        Clock::start().0 - self.0
    }
}

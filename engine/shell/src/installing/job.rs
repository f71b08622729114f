//! Work that may wait for the network, on a thread of its own.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, mpsc};

use tafl_content::{Diagnostic, Diagnostics};
use tafl_install::{Progress, Watch};

/// Dropping it cancels it.
pub(super) struct Job<T> {
    progress: Arc<Mutex<Progress>>,
    result: mpsc::Receiver<Result<T, Diagnostics>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(ctx: &egui::Context, work: impl FnOnce(Watch) -> Result<T, Diagnostics> + Send + 'static) -> Self {
        let (progress, (sender, result)) = (Arc::new(Mutex::default()), mpsc::channel());
        let (shared, ctx, for_refusal) = (Arc::downgrade(&progress), ctx.clone(), sender.clone());
        let started = std::thread::Builder::new().spawn(move || {
            let watch = |now| {
                let Some(progress) = shared.upgrade() else { return ControlFlow::Break(()) };
                if let Ok(mut shown) = progress.lock() {
                    *shown = now;
                }
                ControlFlow::Continue(())
            };
            let _ = sender.send(work(&watch));
            ctx.request_repaint();
        });
        if let Err(error) = started {
            let _ = for_refusal.send(Err(Diagnostic::no_thread(error).into()));
        }
        Self { progress, result }
    }

    pub fn progress(&self) -> Progress {
        self.progress.lock().map(|progress| progress.clone()).unwrap_or_default()
    }

    /// Gives the result once.
    pub fn take(&self) -> Option<Result<T, Diagnostics>> {
        self.result.try_recv().ok()
    }
}

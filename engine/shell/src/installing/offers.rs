//! What is on offer, as it was last fetched, and its pictures.

use std::collections::HashMap;
use std::sync::{Arc, mpsc};

use tafl_content::{File, Name};
use tafl_install::{Offer, Shelf};
use tafl_play::Sources;
use tafl_seat::Asset;

use super::job::Job;

#[derive(Default)]
pub struct Offers {
    shelf: Option<Arc<Shelf>>,
    loading: Option<Job<Shelf>>,
    pictures: Option<Pictures>,
}

struct Pictures {
    /// `None` while it is on its way, or if there is none.
    known: HashMap<Name, Option<Asset>>,
    wanted: mpsc::Sender<Arc<Offer>>,
    fetched: mpsc::Receiver<(Name, Arc<File>)>,
}

impl Offers {
    /// Reads the user's indexes again. The examples are there at once.
    pub fn refresh(&mut self, ctx: &egui::Context, sources: &Sources) {
        let (home, examples) = (sources.home.clone(), sources.builtin.examples.clone());
        self.shelf.get_or_insert_with(|| Shelf::load(&[], &examples, &|_| std::ops::ControlFlow::Continue(())).into());
        self.loading =
            Some(Job::start(ctx, move |watch| Ok(Shelf::load(&tafl_install::indexes(&home)?, &examples, watch))));
    }

    pub(super) fn attend(&mut self) {
        if let Some(loaded) = self.loading.as_ref().and_then(Job::take) {
            (self.shelf, self.loading, self.pictures) = (loaded.ok().map(Arc::new).or(self.shelf.take()), None, None);
        }
    }

    pub fn shelf(&self) -> Option<&Arc<Shelf>> {
        self.shelf.as_ref()
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// The first call sends for it.
    pub fn picture(&mut self, ctx: &egui::Context, offer: &Arc<Offer>) -> Option<Asset> {
        if !offer.needs_download() {
            return offer.picture().as_ref().map(crate::rows::image);
        }
        let pictures = self.pictures.get_or_insert_with(|| Pictures::new(ctx.clone()));
        pictures.known.extend(pictures.fetched.try_iter().map(|(id, file)| (id, Some(crate::rows::image(&file)))));
        let known = pictures.known.entry(offer.release.id).or_insert_with(|| {
            let _ = pictures.wanted.send(offer.clone());
            None
        });
        known.clone()
    }
}

impl Pictures {
    fn new(ctx: egui::Context) -> Self {
        let ((wanted, queue), (deliver, fetched)) = (mpsc::channel::<Arc<Offer>>(), mpsc::channel());
        // Without a thread there are no pictures.
        let _ = std::thread::Builder::new().spawn(move || {
            let mut found = queue.iter().filter_map(|offer| Some((offer.release.id, offer.picture()?)));
            found.try_for_each(|picture| deliver.send(picture).map(|()| ctx.request_repaint()))
        });
        Self { known: HashMap::new(), wanted, fetched }
    }
}

//! A browser for tests: storage, an address bar with Back and Forward, timers and workers.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::Fault;
use crate::app::event::{Address, CanvasInput, Import, Key, Stage, TextBox};
use crate::app::job::Worker;
use crate::app::storage::Items;
use crate::app::{App, Effect, Event, JobHost, View, run_job};

type Store = BTreeMap<String, String>;

/// What its windows share.
#[derive(Clone, Default)]
pub struct Browser {
    pub local: Rc<RefCell<Store>>,
    pub is_storage_full: Rc<Cell<bool>>,
    /// The most characters that `local` takes, if there is a limit.
    pub quota: Rc<Cell<Option<usize>>>,
    /// In milliseconds.
    clock: Rc<Cell<f64>>,
    loads: Rc<Cell<u32>>,
}

pub struct BrowserWindow {
    pub app: App,
    /// Tells it from the other windows.
    pub number: u32,
    browser: Browser,
    session: Store,
    /// Its history of addresses, and the place in it.
    entries: Vec<Address>,
    entry: usize,
    /// Whether the app has asked to be saved since it last was.
    wants_save: bool,
    timers: BTreeMap<&'static str, (f64, Event)>,
    jobs: BTreeMap<Worker, (Vec<u8>, Option<u32>)>,
    /// While set, jobs wait for [`BrowserWindow::run_job`].
    pub holds_jobs: bool,
    blobs: Vec<Vec<u8>>,
    /// Each a name and a content.
    pub downloads: Vec<(String, Vec<u8>)>,
    pub clipboard: String,
    /// The effects that this browser does not act on.
    pub other_effects: Vec<Effect>,
}

fn items(store: &Store) -> Items {
    Items(store.clone().into_iter().collect())
}

impl Browser {
    /// A browser that has stored a fixture's items, and that fixture.
    pub fn with_fixture(json: &str) -> (Self, serde_json::Value) {
        let (browser, fixture): (_, serde_json::Value) =
            (Self::default(), serde_json::from_str(json).unwrap());
        for (key, text) in fixture["items"].as_object().unwrap() {
            browser
                .local
                .borrow_mut()
                .insert(key.replace("dead-reckoning.", ""), text.as_str().unwrap().into());
        }
        (browser, fixture)
    }

    pub fn open(&self, fragment: &str) -> BrowserWindow {
        let mut window = BrowserWindow {
            app: App::new(0),
            number: self.loads.get(),
            browser: self.clone(),
            session: Store::new(),
            entries: vec![Address { fragment: fragment.into(), step: None }],
            entry: 0,
            wants_save: false,
            timers: BTreeMap::new(),
            jobs: BTreeMap::new(),
            holds_jobs: false,
            blobs: Vec::new(),
            downloads: Vec::new(),
            clipboard: String::new(),
            other_effects: Vec::new(),
        };
        window.load(false);
        window
    }
}

impl BrowserWindow {
    fn load(&mut self, is_reload: bool) {
        self.app = App::new(self.browser.loads.replace(self.browser.loads.get() + 1));
        self.timers.clear();
        self.jobs.clear();
        let session = items(&self.session);
        let local = items(&self.browser.local.borrow());
        self.send(Event::Start { session, local, address: self.entries[self.entry].clone(), is_reload });
        for stage in [Stage::Bomb, Stage::Versus, Stage::Maze] {
            self.input(stage, CanvasInput::Resize { width: 800.0, height: 600.0, ratio: 1.0 });
        }
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn fragment(&self) -> &str {
        &self.entries[self.entry].fragment
    }

    /// Sends an event, and finishes the jobs that follow from it.
    pub fn send(&mut self, event: Event) {
        self.dispatch(event);
        while !self.holds_jobs && self.run_job() {}
    }

    fn dispatch(&mut self, event: Event) {
        for effect in self.app.update(event, self.browser.clock.get()) {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::SetAddress { address, is_new_entry } => {
                if is_new_entry {
                    self.entry += 1;
                    self.entries.resize(self.entry, Address::default());
                    self.entries.push(address);
                } else {
                    self.entries[self.entry] = address;
                }
            }
            Effect::SaveSoon => self.wants_save = true,
            Effect::Store { part, removes, writes } => {
                let is_kept = self.store(&removes, &writes);
                self.dispatch(Event::Stored { part: part.into(), is_kept });
            }
            Effect::SetTimer { name, ms, event } => {
                self.timers.insert(name, (self.browser.clock.get() + f64::from(ms), event));
            }
            Effect::ClearTimer { name } => _ = self.timers.remove(name),
            Effect::StartJob { worker, job, blob } => _ = self.jobs.insert(worker, (job, blob)),
            Effect::CancelJob { worker } => _ = self.jobs.remove(&worker),
            Effect::Copy { text } => self.clipboard = text,
            Effect::Download { name, bytes } => self.downloads.push((name, bytes)),
            other => self.other_effects.push(other),
        }
    }

    fn store(&mut self, removes: &[String], writes: &Items) -> bool {
        let replaced = |store: &Store| {
            let mut store = store.clone();
            store.retain(|key, _| !removes.contains(key));
            store.extend(writes.0.clone());
            store
        };
        let local = replaced(&self.browser.local.borrow());
        let size: usize = local.iter().map(|(key, text)| key.len() + text.len()).sum();
        if self.browser.is_storage_full.get() || self.browser.quota.get().is_some_and(|quota| size > quota) {
            return false;
        }
        self.session = replaced(&self.session);
        self.browser.local.replace(local);
        true
    }

    pub fn has_jobs(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Runs one job, if any waits.
    pub fn run_job(&mut self) -> bool {
        let Some((worker, (job, blob))) = self.jobs.pop_first() else { return false };
        let blob = blob.map(|blob| self.blobs[blob as usize].clone()).unwrap_or_default();
        let host = TestHost { blob, clock: Cell::new(0.0), reports: RefCell::default() };
        let last = match run_job(&job, &host) {
            Ok(report) => Event::JobReported { worker, report },
            Err(fault) => Event::JobFailed { worker, sentence: fault.to_string() },
        };
        for report in host.reports.take() {
            self.dispatch(Event::JobReported { worker, report });
        }
        self.dispatch(last);
        true
    }

    /// Lets time pass: work is saved if the app has asked for that, and timers fire.
    pub fn wait(&mut self, ms: f64) {
        let now = self.browser.clock.get() + ms;
        self.browser.clock.set(now);
        if std::mem::take(&mut self.wants_save) {
            self.save();
        }
        while let Some((&name, _)) = self.timers.iter().find(|(_, (time, _))| *time <= now) {
            let (_, event) = self.timers.remove(name).unwrap();
            self.send(event);
        }
    }

    fn save(&mut self) {
        let local = items(&self.browser.local.borrow());
        self.send(Event::Save { local });
    }

    pub fn reload(&mut self) {
        self.save();
        self.load(true);
    }

    pub fn close(mut self) {
        self.save();
    }

    /// Closes both windows at the same instant: neither sees what the other one saves.
    pub fn close_with(mut self, other: Self) {
        let local = items(&self.browser.local.borrow());
        other.close();
        self.send(Event::Save { local });
    }

    /// Back is -1, and Forward 1.
    pub fn go(&mut self, steps: isize) {
        if let Some(entry) = self.entry.checked_add_signed(steps).filter(|&entry| entry < self.entries.len())
        {
            self.entry = entry;
            self.send(Event::Navigate(self.entries[entry].clone()));
        }
    }

    pub fn input(&mut self, stage: Stage, input: CanvasInput) {
        self.send(Event::Canvas { stage, input });
    }

    pub fn key(&mut self, stage: Stage, name: &str, shift: bool) {
        self.input(stage, CanvasInput::Key(Key { name: name.into(), shift, alt: false }));
    }

    /// With a mouse. A path of one place is a click.
    pub fn drag(&mut self, stage: Stage, path: &[[f64; 2]]) {
        self.input(stage, CanvasInput::Down { pointer: 0, at: path[0], is_touch: false, only_pans: false });
        for &at in &path[1..] {
            self.input(stage, CanvasInput::Move { pointer: 0, at });
        }
        self.input(stage, CanvasInput::Up { pointer: 0 });
    }

    pub fn paste(&mut self, text: &str, target: Option<TextBox>) {
        self.import(None, text.as_bytes(), target);
    }

    pub fn open_file(&mut self, name: &str, content: &[u8]) {
        self.import(Some(name.into()), content, None);
    }

    fn import(&mut self, name: Option<String>, content: &[u8], target: Option<TextBox>) {
        let text = (content.len() <= 1_000_000).then(|| String::from_utf8_lossy(content).into_owned());
        let import = Import {
            name,
            size: content.len() as f64,
            blob: self.blobs.len() as u32,
            text,
            target,
            is_code: false,
        };
        self.blobs.push(content.into());
        self.send(Event::Import(import));
    }
}

struct TestHost {
    blob: Vec<u8>,
    /// Each reading of it takes a millisecond.
    clock: Cell<f64>,
    reports: RefCell<Vec<Vec<u8>>>,
}

impl JobHost for TestHost {
    fn now(&self) -> f64 {
        self.clock.replace(self.clock.get() + 1.0)
    }

    fn send(&self, report: Vec<u8>) {
        self.reports.borrow_mut().push(report);
    }

    fn blob_bytes(&self, limit: u32) -> Result<Vec<u8>, Fault> {
        Ok(self.blob.iter().copied().take(limit as usize).collect())
    }

    fn blob_text(&self) -> Result<String, Fault> {
        Ok(String::from_utf8_lossy(&self.blob).into_owned())
    }
}

//! A temporary file that holds values until they are needed.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Serialize, de::DeserializeOwned};

use crate::base::files;
use crate::{Problem, Result};

pub(super) struct Spool(Mutex<File>);

/// Where a value was put.
#[derive(Debug, Clone)]
pub(super) struct SpoolEntry<T> {
    start: u64,
    length: usize,
    kind: PhantomData<T>,
}

impl Spool {
    pub fn new() -> Result<Self> {
        Ok(Self(Mutex::new(tempfile::tempfile().map_err(failed)?)))
    }

    pub fn put<T: Serialize>(&self, value: &T) -> Result<SpoolEntry<T>> {
        let bytes = serde_json::to_vec(value).map_err(failed)?;
        let mut file = self.lock();
        let start = file.seek(SeekFrom::End(0)).map_err(failed)?;
        file.write_all(&bytes).map_err(failed)?;
        Ok(SpoolEntry { start, length: bytes.len(), kind: PhantomData })
    }

    pub fn get<T: DeserializeOwned>(&self, entry: &SpoolEntry<T>) -> Result<T> {
        let mut bytes = vec![0; entry.length];
        let mut file = self.lock();
        file.seek(SeekFrom::Start(entry.start)).and_then(|_| file.read_exact(&mut bytes)).map_err(failed)?;
        drop(file);
        serde_json::from_slice(&bytes).map_err(failed)
    }

    fn lock(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn failed(error: impl Into<io::Error>) -> Problem {
    files::io_problem(&error.into(), &std::env::temp_dir())
}

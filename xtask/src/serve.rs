//! A server for the site's files and nothing else of the disk.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::shell::root;
use crate::site;

const DEFAULT_PORT: u16 = 8080;

/// The kinds of file that the site is made of, and their media types.
const TYPES: [(&str, &str); 8] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".json", "application/json"),
    (".txt", "text/plain; charset=utf-8"),
    (".gzip", "application/octet-stream"),
    (".wasm", "application/wasm"),
];

pub fn run(port: Option<u16>) -> Result<()> {
    site::build()?;
    let listener = listen(port)?;
    println!("Dead Reckoning is at http://{}/ (Ctrl-C stops it)", listener.local_addr()?);
    for request in Server::from_listener(listener, None).map_err(|error| anyhow!(error))?.incoming_requests()
    {
        let response = match lookup(request.url()) {
            Some((bytes, media_type)) => Response::from_data(bytes)
                .with_header(header("Content-Type", media_type))
                .with_header(header("Cache-Control", "no-cache")),
            None => Response::from_string("Not found\n").with_status_code(404),
        };
        // A browser that hangs up is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}")),
        None => (DEFAULT_PORT..DEFAULT_PORT + 100)
            .chain([0])
            .find_map(|port| bind(port).ok())
            .context("no port is free"),
    }
}

/// The address is only compared with the list of the site's files, never used as a path.
fn lookup(url: &str) -> Option<(Vec<u8>, &'static str)> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let wanted = if path.is_empty() { "index.html" } else { path };
    let name = files().ok()?.into_iter().find(|name| name == wanted)?;
    Some((fs::read(root().join(&name)).ok()?, media_type(&name)?))
}

fn media_type(name: &str) -> Option<&'static str> {
    TYPES.iter().find(|(ending, _)| name.ends_with(ending)).map(|&(_, media_type)| media_type)
}

/// Every file of the site, as its path from the top of the checkout. Links are not followed.
fn files() -> Result<Vec<String>> {
    let (mut files, mut folders) = (vec!["index.html".to_owned()], vec!["www".to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root().join(&folder))? {
            let entry = entry?;
            let (name, kind) =
                (format!("{folder}/{}", entry.file_name().to_string_lossy()), entry.file_type()?);
            if kind.is_dir() {
                folders.push(name);
            } else if kind.is_file() && media_type(&name).is_some() {
                files.push(name);
            }
        }
    }
    Ok(files)
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our own headers are ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn serves_the_site_and_nothing_else() {
        assert!(lookup("/?from=chat").is_some_and(|(_, media_type)| media_type.starts_with("text/html")));
        assert!(lookup("/www/main.js").is_some());
        for url in
            ["/Cargo.toml", "/.git/HEAD", "/www", "/www/../xtask/dist.js", "//index.html", "/www/%2e%2e/"]
        {
            assert!(lookup(url).is_none(), "{url}");
        }
    }

    #[test]
    fn only_the_default_port_moves_on() {
        let first = listen(None).unwrap();
        let busy = first.local_addr().unwrap();
        assert!(busy.ip().is_loopback());
        assert_ne!(listen(None).unwrap().local_addr().unwrap().port(), busy.port());
        assert!(listen(Some(busy.port())).is_err());
    }
}

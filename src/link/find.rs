//! Finds a link in other text, such as a message or the judge's report.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(any(feature = "web", test), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Puzzle {
    Bomb,
    Maze,
}

impl Puzzle {
    /// How its links begin.
    pub fn fragment(self) -> &'static str {
        match self {
            Self::Bomb => "#bomb",
            Self::Maze => "#maze",
        }
    }

    pub fn of_fragment(fragment: &str) -> Self {
        if fragment.starts_with(Self::Maze.fragment()) { Self::Maze } else { Self::Bomb }
    }
}

/// The first link in `text`. Mail and terminals wrap lines, so it ends not at a space but after its
/// version; one that has none is returned as far as it goes, for its reader to refuse.
pub fn find(text: &str) -> Option<(Puzzle, String)> {
    let start = ["#bomb?", "#maze?"].iter().filter_map(|head| text.find(head)).min()?;
    let mut link = String::new();
    let mut rest = text[start..].chars();
    while !["?v=", "&v=", ";v="].iter().any(|field| link.ends_with(field)) {
        let Some(next) = rest.find(|c| !c.is_whitespace()) else { break };
        link.push(next);
    }
    let rest = rest.as_str().trim_start();
    let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
    // Someone who writes a link by hand may not put the version last.
    let goes_on = rest[digits..].starts_with('&');
    link.push_str(if goes_on { rest.split_whitespace().next()? } else { &rest[..digits] });
    Some((Puzzle::of_fragment(&link), link))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_whatever_surrounds_or_wraps_it() {
        let link = "#bomb?size=8x8&start=1,1&v=1";
        for text in [
            format!("Open https://example.org/{link} and tell me why"),
            format!("{}\nReplay: {link}\n2 more cases failed, as #maze?v=1", "A long report. ".repeat(200)),
            format!("[this game]({link})."),
            format!("<a href=\"{link}\">it</a>"),
            "#bomb?size=8x8&st\r\n  art=1,1&v\n=\n1 3 times".into(),
        ] {
            assert_eq!(find(&text), Some((Puzzle::Bomb, link.into())), "{text}");
        }
        assert_eq!(find("see #maze?v=1&size=2x2 now"), Some((Puzzle::Maze, "#maze?v=1&size=2x2".into())));
        assert_eq!(find("#maze?size=2x"), Some((Puzzle::Maze, "#maze?size=2x".into())));
        assert_eq!(find("#maze\n#####"), None);
    }
}

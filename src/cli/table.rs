//! Columns of text for a terminal or a file.

use std::borrow::Cow;
use std::io::{self, Write};

use anstyle::Style;

/// The first two cells are numbers. The third takes the style.
pub type Row<'a, const N: usize> = (Style, [Cow<'a, str>; N]);

/// Writes tables, with colours or without.
pub struct Tables<W> {
    pub out: W,
    pub has_colour: bool,
}

impl<W: Write> Tables<W> {
    /// `rows` are the first of `total`. They are gone through twice, so that none has to be kept.
    pub fn write<'a, const N: usize>(
        &mut self,
        title: &str,
        header: [&'a str; N],
        rows: impl ExactSizeIterator<Item = Row<'a, N>> + Clone,
        total: usize,
    ) -> io::Result<()> {
        self.styled(Style::new().bold(), title)?;
        match rows.len() {
            shown if shown < total => writeln!(self.out, " ({shown} of {total}; --all shows the rest)")?,
            _ => writeln!(self.out, " ({total})")?,
        }
        if total == 0 {
            return Ok(());
        }
        let mut widths = header.map(width);
        for (_, cells) in rows.clone() {
            widths.iter_mut().zip(&cells).for_each(|(widest, cell)| *widest = width(cell).max(*widest));
        }
        self.row(&header.map(Cow::from), &widths, |_| Style::new().dimmed())?;
        rows.into_iter().try_for_each(|(style, cells)| {
            self.row(&cells, &widths, |column| if column == 2 { style } else { Style::new() })
        })
    }

    fn row(
        &mut self,
        cells: &[Cow<'_, str>],
        widths: &[usize],
        style: impl Fn(usize) -> Style,
    ) -> io::Result<()> {
        let last = cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
        let mut gap = 0;
        for (column, (cell, widest)) in cells[..=last].iter().zip(widths).enumerate() {
            let spare = widest - width(cell);
            let before = if column < 2 { spare } else { 0 };
            (0..gap + 2 + before).try_for_each(|_| self.out.write_all(b" "))?;
            self.styled(style(column), cell)?;
            gap = spare - before;
        }
        self.out.write_all(b"\n")
    }

    fn styled(&mut self, style: Style, text: &str) -> io::Result<()> {
        if self.has_colour {
            write!(self.out, "{style}{text}{style:#}")
        } else {
            self.out.write_all(text.as_bytes())
        }
    }
}

fn width(cell: &str) -> usize {
    cell.chars().count()
}

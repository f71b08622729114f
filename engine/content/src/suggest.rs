/// A hint for a name that was not found: the nearest of `known`, else a short list of them.
pub fn suggest<S: AsRef<str>>(wrong: &str, known: impl IntoIterator<Item = S>) -> Option<String> {
    const MOST_LISTED: usize = 12;
    const LONGEST_COMPARED: usize = 200;
    let known: Vec<S> = known.into_iter().collect();
    let wrong: String = wrong.chars().take(LONGEST_COMPARED).flat_map(char::to_lowercase).collect();
    let nearest = known
        .iter()
        .map(|name| (strsim::osa_distance(&wrong, &name.as_ref().to_lowercase()), name.as_ref()))
        .min()
        .filter(|(distance, _)| *distance <= wrong.len().max(3) / 3);
    match nearest {
        Some((_, name)) => Some(format!("did you mean `{name}`?")),
        None if known.is_empty() || known.len() > MOST_LISTED => None,
        None => {
            let names: Vec<_> = known.iter().map(|name| format!("`{}`", name.as_ref())).collect();
            Some(format!("choose from {}", names.join(", ")))
        }
    }
}

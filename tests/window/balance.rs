//! The Balance panel, and the curves of a table.

use egui_kittest::kittest::Queryable;

use crate::inspector::corner_taken;

#[test]
fn an_edit_is_compared_with_the_run_before_or_with_a_pinned_baseline() {
    let mut window = corner_taken();
    window.go_to("tic_tac_toe.line");
    ["Balance", "Compare", "Run"].into_iter().for_each(|label| window.click(label));
    window.until("the first run", |window| window.shows("Cross wins "));
    window.click("tic_tac_toe.line");
    window.enter("4");
    assert!(window.shows("Out of date"));
    window.click("Live");
    window.until("the comparison", |window| window.shows("→ 100%, beyond the noise"));
    assert!(!window.shows("Out of date"));

    window.click("Pin as baseline");
    for (line, draws) in [("2", "Draws 100% → 0%"), ("5", "Draws 100% → 100%")] {
        window.click("tic_tac_toe.line");
        window.enter(line);
        window.until("the comparison with the baseline", |window| window.shows(draws));
    }
}

#[test]
fn a_cell_is_swept_and_a_target_is_tuned_with_no_syntax_typed() {
    let mut window = corner_taken();
    window.go_to("tic_tac_toe.line");
    window.harness.get_by_label("tic_tac_toe.width").click_secondary();
    window.settle();
    window.click("Sweep this value");
    window.until("the sweep", |window| window.shows("Chart of the sweep"));

    for (menu, name) in [("Add a target", "draws"), ("Add a number", "toe line")] {
        ["Tune", menu].into_iter().for_each(|label| window.click(label));
        window.enter(name);
    }
    window.click("Run");
    window.until("the verdict", |window| window.shows("The target of 50.0% is missed"));
}

#[test]
fn a_report_has_findings_with_replays() {
    let mut window = corner_taken();
    window.go_to("Show Balance");
    window.click("Run");
    window.until("a finding", |window| window.shows("Cross wins too often"));
    window.click("Watch the replay of finding 1");
    assert!(window.shows("Looking back at the match"));
}

#[test]
fn a_tables_curve_follows_an_edit_at_once() {
    let mut window = crate::Window::open("rooms/classic");
    window.go_to("enemy_damage.coefficient");
    assert!(window.shows("Curve of enemy_damage: 15 → ") && window.shows("Chart of enemy_damage"));
    window.enter("1");
    assert!(window.harness.query_by_label("Curve of enemy_damage: 15 → 15").is_some());
}

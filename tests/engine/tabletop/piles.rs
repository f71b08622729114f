use std::collections::BTreeSet;

use tafl_lab::Bot;
use tafl_seat::{Effect, Face, Spread, Text};
use tafl_world::Seat;

use super::{Toy, mods};

const DEALT: &str = "local deck = world:add_pile('deck') world:add_pile('heap') deck:fill(core.cards)
    deck:deal({ world:add_pile('hand', 1), world:add_pile('hand', 2) })";
const NAMES: &str = "function ids(cards) local all = {} for i, card in ipairs(cards) do all[i] = card.row.id end
        return table.concat(all, ' ') end
    function seen(seat, pile)
        return ids(require('tafl.lists').filter(pile:cards(), function(card) return card:is_seen_by(seat) end)) end";

#[test]
fn cards_keep_their_order_and_are_seen_as_their_pile_says() {
    let mut toy = Toy::new(DEALT, "function() end", NAMES);
    toy.expect(&[
        ("deck, heap, hand = world:pile('deck'), world:pile('heap'), world:pile('hand', 1)", ""),
        (
            "=ids(deck:cards()), ids(hand:cards()), #deck, seen(1, deck), seen(1, hand), seen(2, hand)",
            "ace two, four, 2, , four, ",
        ),
        ("heap:draw(deck, 5)", ""),
        ("=ids(heap:cards()), seen(2, heap), #deck", "ace two, two, 0"),
        ("heap:put(hand:top(), 1)", ""),
        ("=ids(heap:cards()), seen(1, heap)", "four ace two, two"),
        ("heap:top():remove()", ""),
        ("=seen(1, heap), world:pile_of(heap:top()) == heap", "ace, true"),
        ("=ids(hand:draw(deck, 9)), ids(heap:cards())", "four, ace"),
        ("heap:put(hand)", "error: pile:put: a pile cannot lie in a pile; to move its cards, pass `pile:cards()`"),
        ("world:add_pile('hand')", "error: world:add_pile: only its owner sees this pile, so it needs one"),
        ("card = hand:top() hand:remove()", ""),
        ("=card.exists", "false"),
    ]);
    toy.assert_lasts();
}

#[test]
fn a_shuffle_or_a_roll_takes_back_what_a_seat_was_shown() {
    let mut toy = Toy::new(DEALT, "function() end", NAMES);
    toy.expect(&[
        ("deck = world:pile('deck') deck:top():reveal(2)", ""),
        ("=seen(1, deck), seen(2, deck)", ", two"),
        ("deck:reveal(1)", ""),
        ("=seen(1, deck)", "ace two"),
        ("die = deck:add(core.dice.die)[1] die:reveal() die:roll()", ""),
        ("=die:is_seen_by(2)", "false"),
        ("deck:shuffle()", ""),
        ("=seen(2, deck)", ""),
    ]);
}

#[test]
fn a_view_has_the_faces_that_its_seat_sees_and_only_the_sizes_of_the_rest() {
    let screens = (0..12).map(|seed| {
        let setup = "local deck = world:add_pile('deck') world:add_pile('hand', 1):add(core.cards.ace)
            deck:fill(core.cards) deck:shuffle() world:add_pile('hand', 2):draw(deck, 2)";
        let view = "tafl.view('panel', function(ctx) local theirs = ctx.world:pile('hand', 2)
            return { text = #theirs .. #theirs:cards() .. tostring(theirs:top()) .. #ctx.world:entities() } end)";
        let live = Toy::of(mods(setup, "function() end", view), seed).live;
        [0, 1].map(|seat| live.screen(Seat(seat)).unwrap())
    });
    let (first, second): (BTreeSet<_>, BTreeSet<_>) = screens.map(Into::into).unzip();
    assert!(first.len() == 1 && second.len() > 3);

    let piles = Toy::new(DEALT, "function() end", "").view().scene.piles;
    assert_eq!(
        piles.iter().map(|pile| (pile.size, pile.cards.len())).collect::<Vec<_>>(),
        [(2, 1), (0, 0), (1, 1), (1, 1)]
    );
    assert!(
        matches!(&piles[2].cards[0].face, Face::Card(card) if card.cost == Some(4) && card.title == Text::plain("four"))
    );
    assert_eq!((&piles[3].cards[0].face, piles[3].cards[0].key), (&Face::CardBack, None));
}

#[test]
fn a_card_is_seen_to_move_but_cannot_be_followed_face_down() {
    let run = "function(ctx) local world = ctx.world
        world:pile('deck'):deal({ world:pile('hand', 1), world:pile('hand', 2) })
        world:pile('heap'):put(world:pile('hand', 2):top()) end";
    let mut toy = Toy::new(DEALT, run, "");
    let choice = toy.view().controls.actions[0].choice;
    toy.ask(tafl_seat::Request::Choose(choice));
    let cues = toy.view().cues.into_iter();
    let known =
        cues.filter_map(|cue| if let Effect::Transfer { card, .. } = cue.effect { Some(card.is_some()) } else { None });
    assert_eq!(known.collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_stack_opens_up_when_a_buried_card_can_be_picked() {
    let action = "{ targets = function(ctx) return ctx.world:pile('deck'):cards() end, run = function() end }";
    let mut toy = Toy::new(DEALT, action, "");
    let deck = toy.view().scene.piles.remove(0);
    assert_eq!((deck.layout, deck.cards.len()), (Spread::Row, 2));
    assert_eq!(toy.touch(0, 0), ["seat 1: go ace#3"]);
}

/// What the piles named in `expression` hold, in each of many worlds that seat 1 could believe in.
fn guesses(toy: &mut Toy, expression: &str) -> BTreeSet<String> {
    let guess = |seed| {
        let (vm, start) = (toy.live.vm(), toy.live.vm().world().checkpoint());
        vm.imagine(Seat(0), seed).unwrap();
        let reply = vm.evaluate(&format!("={expression}"), 1, std::rc::Rc::new(|_| Err(String::new()))).unwrap();
        vm.with_world(|world| world.rollback(start));
        if let tafl_play::Reply::Done(Some(words)) = reply { words.replace('"', "") } else { String::new() }
    };
    (0..60).map(guess).collect()
}

#[test]
fn a_search_deals_anew_the_cards_that_were_shuffled_together() {
    let theirs = "ids(world:pile('hand', 2):cards())";
    let mut toy = Toy::new(DEALT, "function() end", NAMES);
    toy.run("world:add_pile('deck', 1):add(core.cards.four, 9)");
    assert_eq!(guesses(&mut toy, theirs), ["ace", "three", "two"].map(String::from).into());

    // It saw the two being taken, until a secret discard makes it lose track.
    toy.run("world:pile('heap'):draw(world:pile('deck')) world:pile('hand', 2):draw(world:pile('heap'))");
    assert_eq!(guesses(&mut toy, theirs), ["ace two", "three two"].map(String::from).into());
    toy.run("world:pile('deck'):put(world:pile('hand', 2):cards()[1])");
    assert_eq!(guesses(&mut toy, theirs), ["ace", "three", "two"].map(String::from).into());
}

#[test]
fn a_search_guesses_a_hidden_card_or_die_no_better_than_chance() {
    for (setup, secret) in [
        ("local deck = world:add_pile('deck') deck:fill(core.cards) deck:shuffle()", "cost"),
        ("local deck = world:add_pile('deck') deck:add(core.dice.die)[1].sides = 4 deck:roll()", "face"),
    ] {
        let action = format!(
            "{{ targets = function() return {{ pick = 'number', min = 1, max = 4 }} end, run = function(ctx)
            ctx.world:finish({{ winners = ctx.world:pile('deck'):top().{secret} == ctx.target and 1 or 2 }}) end }}"
        );
        let mods = mods(setup, &action, "");
        for bot in [Bot::Counted(30), Bot::Mcts(30)] {
            let is_won = |seed: &u64| {
                let mut toy = Toy::of(mods.clone(), *seed);
                toy.live.play(&toy.thought(bot, seed + 500)).unwrap();
                toy.run("=world.winners") == "{ 1 }"
            };
            let wins = (0..100).filter(is_won).count();
            assert!((10..42).contains(&wins), "{bot:?} knew the {secret} {wins} times in 100");
        }
    }
}

#[test]
fn dice_stay_on_the_table_and_can_be_picked() {
    let action = "{ targets = function(ctx) return { pick = 'set', of = ctx.world:pile('tray'):cards(), min = 1 } end,
        run = function(ctx) for _, die in ipairs(ctx.target) do die.face = 6 end end }";
    let mut toy = Toy::new("world:add_pile('tray'):add(core.dice.die, 3)", action, "");
    toy.touch(0, 2);
    assert_eq!(toy.press("Enter"), ["seat 1: go { die#4 }"]);
    let faces = toy.view().scene.piles.remove(0).cards.into_iter();
    let faces = faces.map(|die| if let Face::Piece { piece, .. } = die.face { piece.face } else { None });
    assert_eq!(faces.collect::<Vec<_>>(), [Some(1), Some(1), Some(6)]);
    toy.expect(&[
        ("tray = world:pile('tray') sum = tray:roll() a, b, c = table.unpack(tray:cards())", ""),
        ("=sum == a.face + b.face + c.face", "true"),
    ]);
}

#[test]
fn a_click_on_a_pile_begins_its_action() {
    let mut toy = Toy::new(
        "world:add_pile('stock'):fill(core.cards) world:add_pile('stock', 2):fill(core.cards)",
        "function() end",
        "",
    );
    assert_eq!(toy.view().scene.piles.iter().map(|pile| pile.handle.is_target).collect::<Vec<_>>(), [true, false]);
    assert!(toy.touch(1, 3).is_empty());
    assert_eq!(toy.touch(0, 3), ["seat 1: go"]);
}

#[test]
fn a_script_may_name_cards_by_their_row() {
    let action = "{ targets = function(ctx) return { pick = 'set', of = ctx.world:pile('hand', 1):cards() } end,
        run = function(ctx) tafl.vars.played = ctx.target end }";
    Toy::new("world:add_pile('tray'):add(core.cards.ace) world:add_pile('hand', 1):add(core.cards.ace, 2)", action, "")
        .expect(&[
            ("ace = core.cards.ace play('go', { ace, ace })", ""),
            ("=tafl.vars.played", "{ ace#4, ace#5 }"),
            ("=(pcall(play, 'go', { ace, ace, ace }))", "false"),
        ]);
}

#[test]
fn the_leak_check_finds_targets_that_depend_on_a_hidden_card() {
    for (pile, leaks) in [("'deck'", true), ("'hand', ctx.seat", false)] {
        let action = format!(
            "{{ targets = function(ctx) return {{ pick = 'number', max = ctx.world:pile({pile}):top().cost }} end,
            run = function(ctx) if ctx.world.turn == 3 then ctx.world:finish() end ctx.world:pass_turn() end }}"
        );
        let setup = "local deck = world:add_pile('deck') deck:fill(core.cards) for seat = 1, world.seat_count do world:add_pile('hand', seat):draw(deck) end";
        let (game, mut warnings) =
            (tafl_play::Game::load(&mods(setup, &action, ""), "toy").unwrap(), Default::default());
        assert!(tafl_lab::playtest(&game, &mut warnings).unwrap().is_none());
        assert_eq!(warnings.iter().any(|warning| warning.code == "secret-leak"), leaks, "{pile}");
    }
}

#[test]
fn a_seat_catches_up_on_the_banners_that_were_for_it() {
    let run = "function(ctx) ctx.show.banner('for all') ctx.show.to(1).banner('for one') end";
    let mut toy = Toy::new(DEALT, run, "");
    let choice = toy.view().controls.actions[0].choice;
    toy.ask(tafl_seat::Request::Choose(choice));
    for (seat, since, count) in [(0, 0, 2), (1, 0, 1), (1, 1, 0)] {
        toy.session = tafl_play::SeatSession::new(Seat(seat));
        toy.session.catch_up(&toy.live, since);
        assert_eq!(toy.view().cues.iter().filter(|cue| matches!(cue.effect, Effect::Banner(_))).count(), count);
    }
}

#[test]
fn the_leak_check_leaves_a_hidden_piece_on_its_own_board() {
    let setup = "local spec = { width = 2, height = 2, terrain = core.terrain.floor, shown = true }
        world:add_board(spec)
        world:spawn(core.entities.pawn, world:add_board(spec):cell(0, 0)):hide()";
    let action = "{ targets = function(ctx)
          return require('tafl.lists').filter(ctx.board:cells(), function(cell) return not ctx.world:at(cell) end)
        end,
        run = function(ctx) if ctx.world.turn == 9 then ctx.world:finish() end ctx.world:pass_turn() end }";
    let (game, mut warnings) = (tafl_play::Game::load(&mods(setup, action, ""), "toy").unwrap(), Default::default());
    assert!(tafl_lab::playtest(&game, &mut warnings).unwrap().is_none());
    assert!(!warnings.iter().any(|warning| warning.code == "secret-leak"));
}

#[test]
fn a_seat_is_shown_the_roll_of_each_die_that_it_sees_and_the_key_that_picks_it() {
    let setup = "world:add_pile('tray'):add(core.dice.die, 2) world:add_pile('hand', 2):add(core.dice.die)";
    let action = "{ targets = function(ctx) return ctx.world:pile('tray'):cards() end,
        run = function(ctx) ctx.target:roll() ctx.world:pile('hand', 2):roll() end }";
    let mut toy = Toy::new(setup, action, "");
    let tray = toy.view().scene.piles.remove(0).cards;
    assert_eq!([tray[0].handle.digit, tray[1].handle.digit], [Some(1), Some(2)]);
    toy.press("2");
    let view = toy.view();
    let shown = &view.scene.piles[0].cards[1];
    let Face::Piece { piece, .. } = &shown.face else { panic!("{shown:?}") };
    let rolls: Vec<_> = view.cues.iter().map(|cue| &cue.effect).collect();
    assert_eq!(rolls, [&Effect::Roll { die: shown.key.unwrap(), face: piece.face.unwrap() }]);
}

#[test]
fn a_hand_that_is_passed_on_is_seen_by_its_new_owner_alone() {
    let mut toy = Toy::new("world:add_pile('hand', 1):add(core.cards.ace)", "function() end", "");
    let sees_a_card =
        |toy: &Toy| [0, 1].map(|seat| !toy.live.screen(tafl_world::Seat(seat)).unwrap().contains("card_back"));
    assert_eq!(sees_a_card(&toy), [true, false]);
    toy.expect(&[("world:pile('hand', 1).owner = 2", "")]);
    assert_eq!(sees_a_card(&toy), [false, true]);
    assert!(toy.run("world:pile('hand', 2).owner = nil").contains("only its owner sees this pile"));
    toy.assert_lasts();
}

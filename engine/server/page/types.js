// The shapes of what the host sends, once it has translated each text. `engine/seat` says what each member means.

/** @typedef {[number, number, number, number]} Color */
/** @typedef {[number, number]} Point */
/** @typedef {{ image: string } | { icon: string } | { initial: string }} Picture */
/** @typedef {{ picture?: Picture, color?: Color }} Look */
/** @typedef {{ degrees: number, is_mirrored: boolean }} Orientation */
/** @typedef {{ view: number, index: number }} Choice */

/** @typedef {{ centre: Point, links: number[] }} GraphNode */
/**
 * @typedef {object} Shape It has one of these.
 * @property {{ width: number, height: number }} [squares]
 * @property {{ centres: Point[] }} [hexagons]
 * @property {{ nodes: GraphNode[] }} [graph]
 */
/** @typedef {{ look: Look, is_solid: boolean, icon_color: Color?, icon_size: number, orientation: Orientation }} Ground */
/**
 * @typedef {object} Board
 * @property {number} key
 * @property {number} first
 * @property {Point} origin
 * @property {number} facing
 * @property {string?} title
 * @property {Color?} color
 * @property {[Point, string][]} labels
 * @property {Shape} shape
 * @property {(number | null)[]} terrain
 * @property {Ground[]} grounds
 * @property {number?} cells_in_view
 */
/**
 * @typedef {object} Piece
 * @property {number} key
 * @property {"mat" | "tile" | "icon" | "token"} style
 * @property {Look} look
 * @property {Color} color
 * @property {Color?} ring
 * @property {Color} base
 * @property {number} cell
 * @property {number[]} path
 * @property {Point} size
 * @property {Point} shift
 * @property {Orientation} orientation
 * @property {Point[]} parts
 * @property {number?} count
 * @property {number?} face
 * @property {Color?} outline
 * @property {number?} bar
 * @property {boolean} is_active
 * @property {boolean} is_dim
 * @property {boolean} is_ghost
 * @property {number?} lifts
 * @property {Look[]} badges
 * @property {string?} text
 */
/**
 * @typedef {object} Mark
 * @property {number[]} cells
 * @property {"none" | "fill" | "outline" | "ring" | "dot" | "path" | "corners"} shape
 * @property {Color} color
 * @property {Look} look
 * @property {string?} text
 * @property {boolean} blinks
 */

/** @typedef {string | Record<string, any>} Variant A kind's name, or an object whose one key is that name. */
/** @typedef {Variant} Item */
/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} subtitle
 * @property {Look} look
 * @property {Color?} color
 * @property {boolean} is_active
 * @property {boolean} is_dim
 * @property {boolean} is_upright
 * @property {Choice?} choice
 * @property {Item[]} items
 */

/**
 * @typedef {object} Handle
 * @property {Choice?} choice
 * @property {boolean} is_target
 * @property {boolean} is_picked
 * @property {boolean} is_pointed
 * @property {number?} digit
 * @property {boolean} is_draggable
 * @property {boolean} is_dim
 */
/**
 * @typedef {object} CardFace
 * @property {string} title
 * @property {string?} subtitle
 * @property {string?} corner
 * @property {number?} cost
 * @property {Look} look
 * @property {string?} description
 * @property {Look[]} badges
 * @property {string?} text
 */
/** @typedef {{ key: number?, face: Variant, handle: Handle }} Held */
/**
 * @typedef {object} Pile
 * @property {number} key
 * @property {string} title
 * @property {number?} owner
 * @property {"stack" | "fan" | "row"} layout
 * @property {number} size
 * @property {Look} back
 * @property {Held[]} cards
 * @property {Handle} handle
 */

/** @typedef {{ winners: number[], is_draw: boolean, verdict: string, look: Look, reason: string, summary: Item[] }} Outcome */
/**
 * @typedef {object} Scene
 * @property {number} round
 * @property {number?} mover
 * @property {Color?} backdrop
 * @property {Board[]} boards
 * @property {Pile[]} piles
 * @property {Piece[]} pieces
 * @property {Mark[]} marks
 * @property {number?} followed
 * @property {Item[]} panel
 * @property {Item[]} notice
 * @property {Outcome?} outcome
 */
/**
 * @typedef {object} Button
 * @property {string} label
 * @property {Look} look
 * @property {string?} key
 * @property {string?} description
 * @property {string?} refusal
 * @property {boolean} is_selected
 * @property {boolean} is_primary
 * @property {Choice} choice
 */
/** @typedef {{ value: number, min: number, max: number, step: number }} Dial */
/**
 * @typedef {object} Controls
 * @property {boolean} may_move
 * @property {string?} prompt
 * @property {Button[]} actions
 * @property {Button[]} picks
 * @property {Dial?} dial
 * @property {number[]} targets
 * @property {boolean} is_aiming
 * @property {string[]} keys
 * @property {{ cell: number, is_placed: boolean }?} cursor
 * @property {boolean} has_sticky_cursor
 */
/** @typedef {{ cell: number, tip: Item[], preview: Mark?, ghost: Piece? }} Pointing */
/** @typedef {{ effect: Variant, sound: string? }} Cue */
/** @typedef {{ name: string, color: Color, is_bot: boolean }} Player */
/**
 * @typedef {object} View
 * @property {number} number
 * @property {number?} seat
 * @property {string} game_name
 * @property {Player[]} seats
 * @property {number?} tick_seconds
 * @property {Scene} scene
 * @property {Controls} controls
 * @property {Item[]} tip
 * @property {string?} remark
 * @property {Cue[]} cues
 * @property {string[]} log
 * @property {Pointing[]} pointings
 */

/**
 * @typedef {object} Summary
 * @property {string} game
 * @property {string} game_name
 * @property {string} rule_set
 * @property {string?} rule_set_name
 * @property {(Player & { is_here: boolean })[]} seats
 * @property {boolean} has_begun
 * @property {boolean} is_over
 * @property {boolean} has_sequel
 * @property {number} spectators
 * @property {number?} [round]
 * @property {number?} [mover]
 */
/** @typedef {{ id: number, wish: "undo" | "next", by: number, awaited: number[] }} Proposal */
/** @typedef {{ key: string, label: string, look: Look }} PadKey */
/**
 * @typedef {object} Situation
 * @property {number?} seat
 * @property {boolean} is_inspected
 * @property {boolean} is_held
 * @property {boolean} is_stuck
 * @property {Proposal?} proposal
 * @property {number} art_revision
 * @property {PadKey[]} pad
 */
/** @typedef {Summary & Situation} Table */

/** @typedef {{ title: string, key: string?, look: Look, text: string, numbers: [string, number][] }} GuideEntry */
/** @typedef {{ title: string, image?: string?, text?: string, entries: GuideEntry[] }} GuidePage */
/** @typedef {{ pages: GuidePage[], chapters: GuidePage[] }} Guide */

/** @typedef {(request: Variant) => void} Ask Sends a request of the seat. */

export {};

// Looks up the answer for a pair, and the passages that explain it. The compiler has decided and
// worded everything, and its outline says which passages are told, and in what order.
import { state } from "./address.js";
import { NONE, OUTCOMES, cellOf, data, stepsOf } from "./data.js";
import { NEUTRAL, conditionOf, kinshipNamed, situationOf } from "./situation.js";

/** @typedef {import("./data.js").Subject} Subject */
/**
 * A `directed` question asks for the response of a to b, not for their outcome.
 * @typedef {import("./situation.js").Situation & {apart: boolean, directed: boolean}} Setting
 * @typedef {Setting & {a: Subject, b: Subject}} Question
 */

const [SAME_TEAM, OTHER_TEAM] = ["same team", "other team"].map(kinshipNamed);

/** @returns {Setting} */
export function currentSetting() {
    const directed = Boolean(state.responses && data.oneWay);
    return { ...situationOf(state.if), apart: Boolean(state.apart), directed };
}

/** @param {Subject} subject */
const layerOf = (subject) => data.layers[subject.layer ?? 0];

/** @param {Subject} subject */
const groupOf = (subject) => data.groups[subject.group ?? 0];

/** @param {Subject} subject */
const bodyOf = (subject) => (subject.prefab ? data.bodies[subject.body ?? 0] : undefined);

/**
 * How two shapes stand to each other, before any rule is asked.
 * @param {Question} question
 */
function standingOf({ a, b, apart, kinship }) {
    const together = Boolean(a.prefab) && a.prefab === b.prefab && !apart && a !== b;
    const sameBody = together && a.body === b.body;
    const column = (b.body ?? 0) - (data.prefabs[a.prefab ?? 0].firstBody ?? 0);
    const barrier = data.barriers[together && !sameBody ? cellOf(bodyOf(a)?.joints, column) : 0];
    const mrca = cellOf(together ? groupOf(a).together : groupOf(a).apart, b.group);
    const [teamA, teamB] = [groupOf(a).team, groupOf(b).team];
    const byTeams = kinship === undefined && SAME_TEAM !== undefined && Boolean(teamA || teamB);
    const declared = teamA && teamB ? (teamA === teamB ? SAME_TEAM : OTHER_TEAM) : NEUTRAL;
    return {
        together,
        sameBody,
        barrier,
        mrca,
        byTeams,
        kinship: kinship ?? declared ?? NEUTRAL,
        passThrough: Boolean(sameBody || barrier.reasons || data.groups[mrca].ignore),
    };
}

/**
 * What the rules say of their layers.
 * @param {Question} question
 * @param {number} kinship
 */
function verdictOf({ a, b, options, directed }, kinship) {
    const [mattering, verdicts, others] = data.rulings[cellOf(layerOf(a).rulings, b.layer)];
    let setting = 0;
    for (let bit = data.options.length; bit-- > 0;) {
        setting = mattering >> bit & 1 ? setting * 2 + (options >> bit & 1) : setting;
    }
    const theCase = ((a.adds ?? 0) | (b.adds ?? 0)) * (data.oneWay ? 2 : 1) + Number(directed);
    const [answer, reasons, direction, wish, edits] =
        data.verdicts[cellOf(verdicts, setting * data.kinships.length + kinship)][theCase];
    const situations = cellOf(others, theCase * OUTCOMES.length + answer);
    return { answer, reasons, direction, situations, wish, edits };
}

/** @param {Question} question */
export function answerTo(question) {
    const { passThrough, kinship } = standingOf(question);
    return passThrough ? NONE : verdictOf(question, kinship).answer;
}

/**
 * @param {Question} question
 * @param {number} kinship
 */
function ruleCondition({ options }, kinship) {
    const condition = conditionOf({ kinship: kinship === NEUTRAL ? undefined : kinship, options });
    return condition && ` if ${condition}`;
}

/**
 * All that is known of a pair, as in explain/question.h.
 * @param {Question} question
 */
function findingsOf(question) {
    const standing = standingOf(question);
    const verdict = verdictOf(question, standing.kinship);
    const leavesTeam = standing.byTeams && data.groups[standing.mrca].regroups;
    const editedKinship = leavesTeam ? NEUTRAL : standing.kinship;
    const edited = verdictOf(question, editedKinship);
    const rulesAgree = standing.passThrough && edited.answer !== NONE;
    const wish = rulesAgree ? edited.answer : edited.wish;
    return { ...standing, verdict, editedKinship, edited, rulesAgree, wish };
}

/** @typedef {ReturnType<typeof findingsOf>} Findings */

/**
 * @param {Question} question
 * @param {Findings} found
 */
function factsOf({ a, b }, found) {
    /** @type {Record<string, unknown>} */
    const facts = {
        same_body: found.sameBody,
        joined: found.barrier.reasons,
        grouped: a.prefab && b.prefab && (a.group || b.group),
        ignored: data.groups[found.mrca].ignore,
        by_teams: found.byTeams,
        wants_joint: found.together && found.wish === NONE,
        rules_agree: found.rulesAgree,
    };
    return data.facts.reduce((bits, name, bit) => bits | Number(Boolean(facts[name])) << bit, 0);
}

/**
 * The passages that the outline can name. Some come as one for each of the two.
 * @param {Question} question
 * @param {Findings} found
 * @returns {Record<string, number | undefined | (number | undefined)[]>}
 */
function passagesOf({ a, b }, { barrier, mrca, kinship, verdict, edited }) {
    const mrcaTogether = cellOf(groupOf(a).together, b.group);
    const pathUp = (/** @type {Subject} */ shape) =>
        (mrca === 0 || shape.group === mrca ? 0 : groupOf(shape).paths?.[mrca] ?? data.noPath);
    const event = cellOf(layerOf(a).events, b.layer);
    return {
        ancestor: data.groups[mrca].asAncestor,
        event: data.events[event >> 1].passages[event & 1],
        join_bodies: data.prefabs[a.prefab ?? 0].joining,
        joint: barrier.reasons,
        kinship: data.kinships[kinship].reason,
        layer_flags: [layerOf(a).flagged, layerOf(b).flagged],
        leave_group: data.groups[mrca].ignore,
        local_group: mrcaTogether === mrca ? 0 : data.groups[mrcaTogether].local,
        membership: [a.inGroup, b.inGroup],
        new_rule: edited.edits,
        other_direction: verdict.direction,
        other_situations: verdict.situations,
        part_shapes: data.parting,
        path: [pathUp(a), pathUp(b)],
        remove_joints: barrier.edits,
        ruling: verdict.reasons,
        same_body: bodyOf(a)?.shared,
        shape_layer: [a.onLayer, b.onLayer],
        team: [a.inTeam, b.inTeam],
    };
}

/** @param {Question} question */
export function explanationOf(question) {
    const { a, b } = question;
    const found = findingsOf(question);
    const [facts, passages] = [factsOf(question, found), passagesOf(question, found)];
    const names = {
        a: a.name,
        b: b.name,
        layer_a: layerOf(a).name,
        layer_b: layerOf(b).name,
        body_a: bodyOf(a)?.name ?? "",
        body_b: bodyOf(b)?.name ?? "",
        file: data.file,
        if: ruleCondition(question, found.editedKinship),
    };
    const told = data.outline.filter(({ when = 0, unless = 0 }) =>
        (facts & when) === when && (facts & unless) === 0);
    const instances = found.together ? "in one instance" : "in two instances";
    return {
        answer: answerTo(question),
        wish: found.wish,
        remarks: [a.prefab && a.prefab === b.prefab ? instances : "",
            ruleCondition(question, found.kinship).trim()].filter(Boolean),
        /** @param {import("./data.js").Section} section */
        steps: (section) => stepsOf(told.filter((entry) => entry.section === section)
            .flatMap((entry) => [...new Set([passages[entry.passage]].flat())]), names),
    };
}

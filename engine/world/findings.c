#include "engine/world/findings.h"

#include <stdarg.h>
#include <stdio.h>

static const char cause_names[CAUSE_COUNT][16] = {
    [CAUSE_BAD_COLOUR] = "bad-colour",
    [CAUSE_BAD_DEFINITION] = "bad-definition",
    [CAUSE_BAD_RESOLUTION] = "bad-resolution",
    [CAUSE_BAD_TEXTURE] = "bad-texture",
    [CAUSE_BAD_VALUE] = "bad-value",
    [CAUSE_DIAGONAL_GAP] = "diagonal-gap",
    [CAUSE_DUPLICATE_KEY] = "duplicate-key",
    [CAUSE_INNER_SPACE] = "inner-space",
    [CAUSE_LOOSE_SYNTAX] = "loose-syntax",
    [CAUSE_LOOSE_TAG] = "loose-tag",
    [CAUSE_MANY_PLAYERS] = "many-players",
    [CAUSE_MISSING_KEY] = "missing-key",
    [CAUSE_MISSING_TEXTURE] = "missing-texture",
    [CAUSE_NO_MAP] = "no-map",
    [CAUSE_NO_PLAYER] = "no-player",
    [CAUSE_OPEN_MAP] = "open-map",
    [CAUSE_OUT_OF_REACH] = "out-of-reach",
    [CAUSE_SPLIT_MAP] = "split-map",
    [CAUSE_STRAY_FLOOR] = "stray-floor",
    [CAUSE_TAB_IN_MAP] = "tab-in-map",
    [CAUSE_TOO_LARGE] = "too-large",
    [CAUSE_UNKNOWN_CELL] = "unknown-cell",
    [CAUSE_UNKNOWN_KEY] = "unknown-key",
    [CAUSE_UNKNOWN_NAME] = "unknown-name",
};

static int listed_max(const struct findings *findings)
{
    return findings->source->strict ? FINDINGS_LISTED_STRICT : FINDINGS_LISTED;
}

static struct finding begin_finding(const struct level_source *source, enum severity severity,
                                    enum cause cause, const char *at)
{
    return (struct finding){.refusal = severity == REFUSAL || source->strict,
                            .cause = cause_names[cause],
                            .offset = (size_t)(at - source->text)};
}

void findings_add(struct findings *findings, enum severity severity, enum cause cause,
                  const char *at, const char *format, ...)
{
    struct findings_tally *tally = &findings->tallies[severity][cause];
    findings->counts[severity]++;
    if (++tally->count > listed_max(findings)) {
        tally->first_unlisted = tally->first_unlisted ? tally->first_unlisted : at;
        return;
    }
    struct finding finding = begin_finding(findings->source, severity, cause, at);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    findings->source->report(findings->source->context, &finding);
}

void findings_add_out_of_memory(struct findings *findings, const char *at)
{
    findings_add(findings, REFUSAL, CAUSE_TOO_LARGE, at, "there is not enough memory for this");
}

bool findings_finish(const struct findings *findings)
{
    const struct level_source *source = findings->source;
    for (int severity = 0; severity < SEVERITY_COUNT; severity++) {
        for (int cause = 0; cause < CAUSE_COUNT; cause++) {
            const struct findings_tally *tally = &findings->tallies[severity][cause];
            if (!tally->first_unlisted) {
                continue;
            }
            struct finding summary = begin_finding(source, severity, cause, tally->first_unlisted);
            snprintf(summary.text, sizeof summary.text, "%d more of this kind from here on%s",
                     tally->count - listed_max(findings),
                     source->strict ? "" : "; --check --strict lists them");
            source->report(source->context, &summary);
        }
    }
    return !findings->counts[REFUSAL] && !(findings->counts[WARNING] && source->strict);
}

#include "findings/finding.h"

#include <assert.h>

void findings_add(Findings *findings, Finding finding) {
    assert(findings->count < MOST_FINDINGS);
    findings->items[findings->count] = finding;
    findings->count += finding.id != NO_FINDING;
}

void findings_append(Findings *findings, Findings more) {
    for (int i = 0; i < more.count; i++) {
        findings_add(findings, more.items[i]);
    }
}

Findings findings_of(Finding first, Finding second) {
    Findings findings = {0};
    findings_add(&findings, first);
    findings_add(&findings, second);
    return findings;
}

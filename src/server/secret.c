#include "server/secret.h"

#include <glib.h>
#include <string.h>
#include <sys/random.h>

static Secret secret_of(const char *letters, size_t length) {
    guint32 numbers[sizeof(Secret)];
    if (getentropy(numbers, sizeof numbers) != 0) {
        g_error("the system gives no random numbers");
    }
    Secret secret = {{0}};
    for (size_t i = 0; i < length; i++) {
        secret.text[i] = letters[numbers[i] % strlen(letters)];
    }
    return secret;
}

Secret secret_key(void) {
    return secret_of("0123456789abcdef", sizeof(Secret) - 1);
}

Secret secret_code(void) {
    return secret_of("BCDFGHJKLMNPQRSTVWXZ", 6);
}

bool secret_matches(const char *secret, const char *given) {
    const size_t length = strlen(secret);
    if (strlen(given) != length) {
        return false;
    }
    volatile int difference = 0;
    for (size_t i = 0; i < length; i++) {
        difference = difference | (secret[i] ^ given[i]);
    }
    return difference == 0;
}

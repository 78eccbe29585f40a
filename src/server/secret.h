/* Keys and codes that cannot be guessed. */
#pragma once

#include <stdbool.h>

typedef struct {
    char text[33];
} Secret;

/* 128 bits, in hexadecimal. */
Secret secret_key(void);

/* Six letters, none of which looks like a figure or helps to spell a word. */
Secret secret_code(void);

/* Takes the same time however much of `given` is right. */
bool secret_matches(const char *secret, const char *given);

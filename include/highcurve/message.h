/* One item of an EdDSA batch. */
#ifndef HIGHCURVE_MESSAGE_H
#define HIGHCURVE_MESSAGE_H

#include <stddef.h>
#include <stdint.h>

/* A message and its context. Either pointer may be null if its length is 0. */
typedef struct highcurve_message {
    const uint8_t *message;
    size_t length;
    const uint8_t *context;
    size_t context_length;
} highcurve_message;

#endif

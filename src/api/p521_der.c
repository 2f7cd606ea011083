/* ECDSA signatures in DER: SEQUENCE { INTEGER r, INTEGER s } (RFC 3279). */
#include "highcurve/p521_ecdsa.h"

#include <string.h>

#include "scheme/sec1.h"

enum { BYTES = HC_SEC1_NUMBER_BYTES, MAX_DER = HIGHCURVE_P521_MAX_DER_SIGNATURE_BYTES };
enum { INTEGER = 0x02, SEQUENCE = 0x30, ONE_LENGTH_BYTE = 0x81 };

/* Writes a number in 1..n-1, whose first byte is therefore 0 or 1. Gives the length. */
static size_t write_integer(uint8_t *out, const uint8_t *number) {
    size_t length = BYTES;
    for (; number[0] == 0 && number[1] < 0x80; number++)
        length--;
    out[0] = INTEGER;
    out[1] = (uint8_t)length;
    memcpy(out + 2, number, length);
    return 2 + length;
}

/* Gives the length, or 0 if r or s is out of range. */
static size_t write_signature(uint8_t der[MAX_DER], const uint8_t *signature) {
    hc_scalar r, s;
    if (!hc_sec1_decode_secret(&r, signature) || !hc_sec1_decode_secret(&s, signature + BYTES))
        return 0;
    uint8_t body[2 * (2 + BYTES)];
    size_t length = write_integer(body, signature), header = 0;
    length += write_integer(body + length, signature + BYTES);

    der[header++] = SEQUENCE;
    if (length >= 0x80)
        der[header++] = ONE_LENGTH_BYTE;
    der[header++] = (uint8_t)length;
    memcpy(der + header, body, length);
    return header + length;
}

/* Takes the two numbers from where they would lie, checking only that they are within bounds. */
static bool locate_numbers(uint8_t signature[2 * BYTES], const uint8_t *der, size_t der_length) {
    size_t at = der_length > 1 && der[1] == ONE_LENGTH_BYTE ? 3 : 2;
    for (size_t end = BYTES; end <= 2 * BYTES; end += BYTES) {
        if (der_length < at + 2)
            return false;
        const size_t length = der[at + 1];
        at += 2;
        if (length > BYTES || der_length < at + length)
            return false;
        memcpy(signature + end - length, der + at, length);
        at += length;
    }
    return true;
}

highcurve_status highcurve_p521_signature_to_der(uint8_t der[MAX_DER], size_t *der_length,
                                                 const uint8_t signature[2 * BYTES]) {
    uint8_t encoded[MAX_DER] = {0};
    const size_t length = write_signature(encoded, signature);
    memcpy(der, encoded, MAX_DER);
    *der_length = length;
    return length > 0 ? HIGHCURVE_OK : HIGHCURVE_BAD_SIGNATURE;
}

/* DER has one encoding for each value, so the input is valid exactly if it is what we would write.
 */
highcurve_status highcurve_p521_signature_from_der(uint8_t signature[2 * BYTES], const uint8_t *der,
                                                   size_t der_length) {
    uint8_t numbers[2 * BYTES] = {0}, again[MAX_DER];
    if (!locate_numbers(numbers, der, der_length) ||
        write_signature(again, numbers) != der_length || memcmp(again, der, der_length) != 0) {
        memset(signature, 0, 2 * BYTES);
        return HIGHCURVE_BAD_SIGNATURE;
    }
    memcpy(signature, numbers, 2 * BYTES);
    return HIGHCURVE_OK;
}

// Ed448 signatures on which libraries disagree, for the message "abc" with no context.
#pragma once

#include "support/support.hpp"

namespace test {

struct Ed448Case {
    const char *name;
    Bytes public_key;
    Bytes signature;
    bool valid; // under the cofactored equation, with keys of small order refused
};

inline std::vector<Ed448Case> disputed_ed448_cases() {
    return {
        {"an ordinary signature",
         from_hex("eb35f4721473b44354221f88125540583cb3d259eea4d727710198b6f75165d8ce8fb13a82a1"
                  "0c26de0a58fde49c10b9d3ed17251a75fdad00"),
         from_hex("7f37acad3f0de2095c2b9766e834b7bb403c7a68d8c9842ffd46397b0ef578ca400ed079717e"
                  "419475b88335b2bc73739c69fd903cdade7d806ec6cee0c57496f89854465df6cb2088697440"
                  "25ad06c11b7e33ce026bf3b3c4c70f30ad59610393381a6c1637580612d19b801c341bdf1e00"),
         true},
        {"R plus a point of order 4",
         from_hex("eb35f4721473b44354221f88125540583cb3d259eea4d727710198b6f75165d8ce8fb13a82a1"
                  "0c26de0a58fde49c10b9d3ed17251a75fdad00"),
         from_hex("08154a31986a20283875b894f5eef4918febafccd2f65d4a4f3806f27a19972adcbd45648e3c"
                  "270d7528496ead6584b9881064371ab768f88073269ba1487438b436b3ab52b7d3f4c342810e"
                  "283939d5460144fecc5e131acf9d8f94d28aee19663a7451f8f23dd9e97b22560ee521b71900"),
         true},
        {"the identity as public key",
         from_hex("0100000000000000000000000000000000000000000000000000000000000000000000000000"
                  "00000000000000000000000000000000000000"),
         from_hex("7f37acad3f0de2095c2b9766e834b7bb403c7a68d8c9842ffd46397b0ef578ca400ed079717e"
                  "419475b88335b2bc73739c69fd903cdade7d8007000000000000000000000000000000000000"
                  "0000000000000000000000000000000000000000000000000000000000000000000000000000"),
         false},
        {"a public key of order 4",
         from_hex("0000000000000000000000000000000000000000000000000000000000000000000000000000"
                  "00000000000000000000000000000000000080"),
         from_hex("7f37acad3f0de2095c2b9766e834b7bb403c7a68d8c9842ffd46397b0ef578ca400ed079717e"
                  "419475b88335b2bc73739c69fd903cdade7d8007000000000000000000000000000000000000"
                  "0000000000000000000000000000000000000000000000000000000000000000000000000000"),
         false},
        {"the last byte of S is 1",
         from_hex("eb35f4721473b44354221f88125540583cb3d259eea4d727710198b6f75165d8ce8fb13a82a1"
                  "0c26de0a58fde49c10b9d3ed17251a75fdad00"),
         from_hex("7f37acad3f0de2095c2b9766e834b7bb403c7a68d8c9842ffd46397b0ef578ca400ed079717e"
                  "419475b88335b2bc73739c69fd903cdade7d806ec6cee0c57496f89854465df6cb2088697440"
                  "25ad06c11b7e33ce026bf3b3c4c70f30ad59610393381a6c1637580612d19b801c341bdf1e01"),
         false},
    };
}

} // namespace test

"""Cross builds that name little, or that name a board."""

import platform
import re

from configured import LIBRARY_ALONE, ConfiguredTest

ARMV7 = "arm-linux-gnueabihf"
AARCH64 = "aarch64-linux-gnu"


class Cross(ConfiguredTest):
    def cross(self, triple, *options):
        self.need(f"{triple}-gcc")
        if platform.machine() != "x86_64":
            self.skipTest("these compilers may be the host's own")
        return self.configure(
            "-DCMAKE_SYSTEM_NAME=Linux", f"-DCMAKE_C_COMPILER={triple}-gcc", *options
        )

    def cross_programs(self, *options):
        self.need(f"{AARCH64}-g++")
        compiler = f"-DCMAKE_CXX_COMPILER={AARCH64}-g++"
        return self.cross(AARCH64, compiler, "-DBUILD_TESTING=OFF", *options)

    def libraries(self):
        return re.findall(r"_LIBRARY:FILEPATH=(/.*)", self.read("out/CMakeCache.txt").decode())

    def test_the_hosts_libraries_are_not_found(self):
        self.assertNotIn("passed over", self.cross_programs())
        self.assertEqual([path for path in self.libraries() if AARCH64 not in path], [])

    def test_a_library_that_does_not_link_is_passed_over(self):
        self.need("pkg-config")
        if self.attempt("pkg-config", "--exists", "libcrypto", "gmp").returncode != 0:
            self.skipTest("the host has no OpenSSL or no GMP")
        host = self.succeed("pkg-config", "--variable=libdir", "libcrypto").decode().strip()
        self.environment["PKG_CONFIG_LIBDIR"] = f"{host}/pkgconfig"
        self.write("gmp.h", "#define mpz_init __gmpz_init\nvoid mpz_init(void);\n")
        said = self.cross_programs(
            f"-DGMP_LIBRARY={host}/libgmp.so", f"-DGMP_INCLUDE_DIR={self.folder}"
        )
        self.assertIn(f"passed over {host}/libgmp.so", said)
        self.assertIn(f"passed over {host}/libcrypto.so", said)
        self.assertRegex(said, "left out the command")
        self.assertEqual([path for path in self.libraries() if host in path], [])

    def test_a_native_build_does_without_the_oracles(self):
        self.write("nothing", "not a library\n")
        missing = (f"-D{name}_LIBRARY={self.folder}/nothing" for name in ("GMP", "DECAF", "NETTLE"))
        said = self.configure(*missing, "-DCMAKE_DISABLE_FIND_PACKAGE_OpenSSL=ON")
        self.assertIn("left out the test field", said)

    def test_the_hosts_cxx_compiler_is_not_used(self):
        said = self.cross(AARCH64, "-DCMAKE_CXX_COMPILER=c++")
        self.assertIn("for want of a C++ compiler for the target", said)

    def test_aarch64_builds_for_a_boards_core(self):
        for flags in ("-mcpu=cortex-a55", "-mcpu=neoverse-v1 -ffixed-x18"):
            with self.subTest(flags):
                self.cross(
                    AARCH64, *LIBRARY_ALONE, "-DHIGHCURVE_WERROR=ON", f"-DCMAKE_C_FLAGS={flags}"
                )
                listing = [f"{AARCH64}-objdump", "--disassemble"]
                self.assertIn(b"pmull2", self.succeed(*listing, self.compile("_pmull.dir")))
                erasure = self.succeed(*listing, self.compile("cpu_arm.c")).decode()
                self.assertEqual("x18" in erasure, "x18" not in flags)
                self.assertEqual("pfalse" in erasure, "neoverse" in flags)

    def test_clang_assembles_pmull(self):
        self.need("clang")
        clang = "-DCMAKE_C_COMPILER=clang", f"-DCMAKE_C_COMPILER_TARGET={AARCH64}"
        self.cross(AARCH64, *LIBRARY_ALONE, *clang)
        listing = f"{AARCH64}-objdump", "--disassemble"
        self.assertIn(b"pmull2", self.succeed(*listing, self.compile("_pmull.dir")))

    def test_armv7_objects_hold_no_code_for_the_linker_to_compile(self):
        flags = "-march=armv7-a -mfpu=vfpv3-d16 -flto=auto -ffat-lto-objects"
        self.cross(ARMV7, *LIBRARY_ALONE, f"-DCMAKE_C_FLAGS={flags}")
        self.assertNotIn(b"gnu.lto", self.succeed("readelf", "-WS", self.compile("cpu_arm.c")))

    def test_the_machine_may_be_chosen_in_a_parents_options(self):
        self.need(f"{ARMV7}-gcc")
        self.environment["CC"] = f"{ARMV7}-gcc"
        said = self.configure_parent(
            "add_compile_options(-marm -march=armv6+fp)", "-DCMAKE_SYSTEM_NAME=Linux"
        )
        self.assertIn("backends for other", said)

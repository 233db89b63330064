"""Lets a JDK trust the same certificate authorities as the rest of the machine."""

import os
import ssl
import subprocess
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain.cache import cached, fingerprint
from skeletrans.toolchain.jdk import SHORT_RUN, Jdk

_MERGE = Path(__file__).parent / "helpers/truststore/MergeAuthorities.java"
_SYSTEM_BUNDLES = ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem")
_PROPERTY = "javax.net.ssl.trustStore"
_USER_OPTIONS = ("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JAVA_OPTS", "MAVEN_OPTS", "GRADLE_OPTS")


def trust_options(kit: Jdk) -> list[str]:
    """JVM options that add SSL_CERT_FILE, or the system's bundle, to the JDK's own authorities.

    A JDK from conda-forge knows nothing of a company's proxy, which the system has been told to trust.
    """
    # A Python that was built elsewhere does not know where this system keeps its bundle.
    system = (path for path in _SYSTEM_BUNDLES if Path(path).is_file())
    bundle = ssl.get_default_verify_paths().cafile or next(system, None)
    if bundle is None or any(_PROPERTY in os.environ.get(name, "") for name in _USER_OPTIONS):
        return []

    def build(folder: Path) -> None:
        done = subprocess.run(
            [kit.java, *SHORT_RUN, _MERGE, bundle, folder / "cacerts"],
            env=kit.environment,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            cause = done.stderr.strip().partition("\n")[0]
            raise SkeletransError(f"Could not read the certificate authorities in {bundle}: {cause}")

    store = cached(f"truststores/{fingerprint([Path(bundle), _MERGE, str(kit.home)])}", build) / "cacerts"
    return [f"-D{_PROPERTY}={store}"]

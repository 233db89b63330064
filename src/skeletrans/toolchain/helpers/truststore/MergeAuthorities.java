import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Collections;

/** Writes a trust store (the second argument) with this JDK's authorities and those of a PEM bundle (the first). */
public class MergeAuthorities {
  public static void main(String[] arguments) throws Exception {
    // JKS, because its certificates can be read back without a password.
    KeyStore merged = KeyStore.getInstance("JKS");
    merged.load(null, null);
    File builtIn = new File(System.getProperty("java.home"), "lib/security/cacerts");
    if (builtIn.isFile()) {
      KeyStore own = KeyStore.getInstance(builtIn, (char[]) null);
      for (String alias : Collections.list(own.aliases())) {
        merged.setCertificateEntry(alias, own.getCertificate(alias));
      }
    }
    try (var bundle = new FileInputStream(arguments[0]); var out = new FileOutputStream(arguments[1])) {
      for (Certificate certificate : CertificateFactory.getInstance("X.509").generateCertificates(bundle)) {
        merged.setCertificateEntry("bundle-" + merged.size(), certificate);
      }
      merged.store(out, "changeit".toCharArray());
    }
  }
}

using System;
using System.Globalization;
using System.Linq;

namespace LendingLibrarySupport;

/// <summary>A language and region. The default is US English, whatever the machine's culture.</summary>
[JavaName("java.util.Locale")]
public sealed record Locale
{
    public static readonly Locale Root = new("");
    public static readonly Locale English = new("en");
    public static readonly Locale US = new("en", "US");

    public Locale(string language, string country = "", string variant = "")
    {
        Language = language.ToLowerInvariant();
        Country = country.ToUpperInvariant();
        Variant = variant.NotNull();
    }

    public static Locale Default { get; set => field = value.NotNull(); } = US;

    public string Language { get; }

    public string Country { get; }

    public string Variant { get; }

    public string LanguageTag =>
        string.Join('-',
            new[] { Language.Length > 0 ? Language : "und", Country, Variant }.Where(part => part.Length > 0));

    public CultureInfo Culture =>
        Language.Length == 0 || this == US || this == English
            ? CultureInfo.InvariantCulture
            : CultureInfo.GetCultureInfo(LanguageTag);

    public char DecimalSeparator => Separators[0];

    public char GroupSeparator => Separators[1];

    // The commonest need no culture data, which a slim container lacks.
    private string Separators => (Language, Country) switch
    {
        ("" or "ja" or "ko" or "zh", _) or ("en", "" or "US" or "GB" or "CA" or "AU") => ".,",
        ("de", "" or "DE") or ("it", "" or "IT") or ("es", "" or "ES") or ("tr" or "nl", _) or ("pt", "" or "BR") =>
            ",.",
        ("fr", "" or "FR") => ",\u202f",
        _ => Culture.NumberFormat.NumberDecimalSeparator + Culture.NumberFormat.NumberGroupSeparator,
    };

    public static Locale ForLanguageTag(string tag)
    {
        var parts = tag.Split('-');
        var country = parts.Skip(1).TakeWhile(part => part.Length > 1).FirstOrDefault(part => part.Length <= 3, "");
        return parts[0] != "und" && parts[0].All(char.IsAsciiLetter)
            ? new Locale(parts[0], country)
            : new Locale("", country);
    }

    public override string ToString() => $"{Language}_{Country}_{Variant}".TrimEnd('_');
}

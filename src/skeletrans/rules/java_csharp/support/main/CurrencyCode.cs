using System;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>A currency, known by its ISO 4217 code. .NET lists none, so only the commonest are accepted.</summary>
[JavaName("java.util.Currency")]
public sealed class CurrencyCode
{
    private static readonly Dictionary<string, CurrencyCode> Known =
        "AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF INR JPY KRW MXN NOK NZD PLN RUB SEK SGD TRY USD ZAR"
            .Split(' ').ToDictionary(code => code, code => new CurrencyCode(code));

    private CurrencyCode(string code) => Code = code;

    public string Code { get; }

    public int FractionDigits => Code is "JPY" or "KRW" ? 0 : 2;

    public static CurrencyCode Of(string code) =>
        code.Length != 3 || !code.All(char.IsAsciiLetterUpper)
            ? throw new ArgumentException($"Not a currency code: {code}")
            : Known.GetValueOrDefault(code) ?? throw new NotSupportedException($"The currency {code}");

    public override string ToString() => Code;
}

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Emit;

namespace Skeletrans.Roslyn;

/// <summary>Keeps compilations in named slots. A request is one line of JSON, and so is its answer.</summary>
internal sealed class Host
{
    private readonly Dictionary<string, CSharpCompilation> _slots = new();
    private readonly Dictionary<string, MetadataReference> _references = new();

    public void Answer(string line, Stream output)
    {
        using var document = JsonDocument.Parse(line);
        var request = document.RootElement;
        var compilation = _slots[request.GetProperty("slot").GetString()] = Update(request);
        var whole = request.GetProperty("only").ValueKind == JsonValueKind.Null;
        var first = Errors(whole ? Emit(compilation, request.GetProperty("output").GetString()) : Check(compilation, Strings(request, "only")));
        // Emitting stops at the first stage that has errors, as a build does.
        var later = whole && first.Count > 0 ? Errors(compilation.GetDiagnostics()) : [];
        using (var writer = new Utf8JsonWriter(output))
        {
            writer.WriteStartArray();
            foreach (var error in first.Concat(later))
            {
                Write(writer, error);
            }
            writer.WriteEndArray();
        }
        output.WriteByte((byte)'\n');
    }

    private CSharpCompilation Update(JsonElement request)
    {
        LanguageVersionFacts.TryParse(request.GetProperty("language").GetString(), out var language);
        var parsing = new CSharpParseOptions(language, DocumentationMode.None, preprocessorSymbols: Strings(request, "symbols"));
        var previous = _slots.GetValueOrDefault(request.GetProperty("slot").GetString());
        var trees = previous?.SyntaxTrees.ToDictionary(tree => tree.FilePath) ?? new();
        foreach (var file in request.GetProperty("changed").EnumerateObject())
        {
            trees[file.Name] = CSharpSyntaxTree.ParseText(file.Value.GetString(), parsing, file.Name, Encoding.UTF8);
        }
        var references = Strings(request, "references").Select(Reference)
            .Concat(Strings(request, "projects").Select(slot => _slots[slot].ToMetadataReference()));
        var options = new CSharpCompilationOptions(
            OutputKind.DynamicallyLinkedLibrary,
            allowUnsafe: request.GetProperty("unsafe").GetBoolean(),
            checkOverflow: request.GetProperty("checked").GetBoolean(),
            warningLevel: 0,
            // Nullable analysis only ever warns, and it is slow.
            nullableContextOptions: NullableContextOptions.Annotations,
            assemblyIdentityComparer: DesktopAssemblyIdentityComparer.Default);
        var files = Strings(request, "files").Select(path => trees[path]);
        return CSharpCompilation.Create(request.GetProperty("assembly").GetString(), files, references, options);
    }

    private MetadataReference Reference(string path) =>
        _references.TryGetValue(path, out var known) ? known : _references[path] = MetadataReference.CreateFromFile(path);

    private static IEnumerable<Diagnostic> Check(CSharpCompilation compilation, List<string> paths) =>
        compilation.SyntaxTrees.Where(tree => paths.Contains(tree.FilePath))
            .SelectMany(tree => compilation.GetSemanticModel(tree).GetDiagnostics());

    private static IEnumerable<Diagnostic> Emit(CSharpCompilation compilation, string path)
    {
        using var image = new MemoryStream();
        var options = new EmitOptions(debugInformationFormat: DebugInformationFormat.Embedded);
        var result = compilation.Emit(image, options: options);
        if (result.Success && path != null)
        {
            File.WriteAllBytes(path, image.ToArray());
        }
        return result.Diagnostics;
    }

    private static List<Diagnostic> Errors(IEnumerable<Diagnostic> diagnostics) => diagnostics
        .Where(each => each.Severity == DiagnosticSeverity.Error)
        .OrderBy(each => each.Location.SourceTree?.FilePath, StringComparer.Ordinal)
        .ThenBy(each => each.Location.SourceSpan.Start)
        .ToList();

    private static void Write(Utf8JsonWriter writer, Diagnostic error)
    {
        var tree = error.Location.SourceTree;
        var shown = error.Location.GetMappedLineSpan();
        writer.WriteStartObject();
        writer.WriteString("code", error.Id);
        writer.WriteString("message", error.GetMessage(System.Globalization.CultureInfo.InvariantCulture));
        writer.WriteString("path", tree?.FilePath ?? "");
        writer.WriteNumber("offset", tree == null ? 0 : Encoding.UTF8.GetByteCount(tree.GetText().ToString(new(0, error.Location.SourceSpan.Start))));
        writer.WriteString("file", shown.Path ?? "");
        writer.WriteNumber("line", shown.StartLinePosition.Line + 1);
        writer.WriteNumber("column", shown.StartLinePosition.Character + 1);
        writer.WriteEndObject();
    }

    private static List<string> Strings(JsonElement request, string name)
    {
        var strings = new List<string>();
        foreach (var item in request.GetProperty(name).EnumerateArray())
        {
            strings.Add(item.GetString());
        }
        return strings;
    }
}

using System;
using System.Collections.Generic;
using System.IO;

namespace Support;

/// <summary>A reader that can take back a limited number of characters.</summary>
public class PushbackReader(TextReader source, int size = 1) : ForwardingReader(source)
{
    private readonly Stack<char> _returned = new();

    public virtual void Unread(int letter) =>
        _returned.Push(_returned.Count < size ? (char)letter : throw new IOException("Pushback buffer overflow"));

    public virtual void Unread(char[] letters) => Unread(letters, 0, letters.Length);

    public virtual void Unread(char[] letters, int offset, int count)
    {
        for (int i = offset + count - 1; i >= offset; i--)
        {
            Unread(letters[i]);
        }
    }

    public override int Read() => _returned.TryPop(out char letter) ? letter : base.Read();

    public override int ReadChars(char[] buffer, int offset, int count)
    {
        int taken = 0;
        while (taken < count && _returned.Count > 0)
        {
            buffer[offset + taken++] = _returned.Pop();
        }

        int more = base.ReadChars(buffer, offset + taken, count - taken);
        return taken == 0 ? more : taken + Math.Max(0, more);
    }

    public override bool IsReady() => _returned.Count > 0 || base.IsReady();

    public override bool CanMark() => false;
}

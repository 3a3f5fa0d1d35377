<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ site.language }}">
<id>{{ site.base_url }}feed.xml</id>
<title>{{ site.title }}</title>
<author><name>{{ site.title }}</name></author>
<link rel="self" href="{{ site.base_url }}feed.xml"/>
<link href="{{ site.base_url }}"/>
<updated>{{ entries[0].date.iso if entries else "1970-01-01" }}T00:00:00Z</updated>
{% for entry in entries %}
<entry>
<id>{{ site.base_url }}{{ entry.url[1:] }}</id>
<title>{{ entry.title }}</title>
<link href="{{ site.base_url }}{{ entry.url[1:] }}"/>
<updated>{{ entry.date.iso }}T00:00:00Z</updated>
<summary>{{ entry.description }}</summary>
</entry>
{% endfor %}
</feed>
